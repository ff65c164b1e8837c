"""The built front end, which the notebook widget and the web page both use."""
