"""Fillable forms and books: layout with WeasyPrint, form repair and filling."""
