"""Lays out and draws a page of boxes: a maze whose cells hold questions, and whose arrows hold answers.

Each way out of a box is a tab on the box's side, which holds an answer, and an arrow that leads on from the
tab. The words set all the measures, so these are in ems, and the whole page scales with its type.
"""
