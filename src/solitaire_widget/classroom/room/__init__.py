"""A live contest in a shared folder, with no server and no lock."""
