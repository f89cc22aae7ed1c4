"""Works out the lines and areas from which drawings are made. Nothing here knows of colours or styles."""
