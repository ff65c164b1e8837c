"""The application: what the user is doing, and what the browser is sent. It knows no notebook."""
