"""Installs each download and uses it as a customer would."""
