"""The panels that open over a screen, such as the menu and the settings."""
