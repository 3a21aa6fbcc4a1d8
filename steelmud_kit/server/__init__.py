"""The GM's folder, and the Jupyter server that shows it."""
