"""Turns a coloured drawing into line art to colour in, as an illustrator would trace it.

`patches` takes the drawing apart. `joining` adds each highlight and shadow to what it lies on, and says what
is solid black and what is a mere line. `inking` then draws one even line wherever two areas meet, along
the drawing's own curves.
"""
