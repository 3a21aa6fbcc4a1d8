"""Other tools' data. Each module maps one shape of record to the lines that a book would print."""
