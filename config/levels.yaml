# explains: whether terms are explained unasked, in the text and in footnotes and dialogs.
# loop_after: how many times one error may occur before Claude is told to change approach.
1: {explains: true, loop_after: 2}
2: {explains: true, loop_after: 3}
3: {explains: false, loop_after: 5}
