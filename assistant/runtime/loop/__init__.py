"""Steps the machine, and runs the jobs that it asks for."""
