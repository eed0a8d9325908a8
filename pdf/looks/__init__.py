"""The designed looks. A new one is a subclass of Look, added to pdf.layout.design.LOOKS and to the `look` setting."""
