"""Generator 3's shapes: from an emoji, a drawing or a file to an outline that knows its picture.

`figures` finds what a picture covers, and where its eyes are. `sticker` lays a soft edge round that, as wide
as the maze's size needs. `outlines` writes it down with the picture's place, so that the picture can be drawn
under the walls. Only a user's file needs Pillow. Words and the plain shapes are those of generator 2.
"""
