"""General-purpose helpers that do not depend on cards or games."""
