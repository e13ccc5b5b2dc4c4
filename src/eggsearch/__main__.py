import sys

from eggsearch.cli import main

sys.exit(main())
