"""Phones as private hands and controllers. docs/phones.md describes the parts.

Nothing here is imported until phones are asked for.
"""
