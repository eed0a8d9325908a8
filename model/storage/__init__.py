"""The project file, and safe reading and writing of users' files."""
