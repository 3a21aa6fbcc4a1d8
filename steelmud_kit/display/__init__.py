"""Cards, pictures and charts: values in, markup out."""
