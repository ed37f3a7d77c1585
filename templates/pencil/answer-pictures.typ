// A page for each solved puzzle, just like that of the bare one.
#import "/base/data.typ": boards, view
#import "/base/type.typ": setup
#import "drawing.typ": bare-page

#show: setup

#for entry in view.entries { bare-page(boards.at(entry.face.board), entry.face, solution: entry) }
