"""The Words step: the table, and the import view."""
