"""The widgets around the canvas. They show the session and hold no state of their own."""
