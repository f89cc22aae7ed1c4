"""The parts that several generators use. They are as frozen as the generators: no maze may change."""
