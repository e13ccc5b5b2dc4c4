"""The screens. None imports another: each asks the router for what comes next."""
