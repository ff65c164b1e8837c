"""A class of students: who handed in what, and the reports that a teacher reads."""
