"""The console at /console: static files, and the admin routes of its playground."""
