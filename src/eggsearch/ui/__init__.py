"""The toolkit: window, input, drawing, sound and the scene stack. It knows no rule."""
