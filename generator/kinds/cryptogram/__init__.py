"""The cryptogram: a sentence in a substitution cipher."""
