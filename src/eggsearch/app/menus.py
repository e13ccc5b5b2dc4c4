"""Opening a menu over whatever is on the screen."""

from eggsearch.ui.scene import Scene, Stack


def open_menu(stack: Stack, menu: Scene) -> None:
    """Hides any secret first. A menu of the same kind that is already open gives way."""
    if known := next((each for each in stack.scenes if each.name == menu.name), None):
        stack.remove(known)
    stack.interrupt()
    stack.push(menu)
