// A page for each bare puzzle, for people who lay out their own pages.
#import "/base/data.typ": boards, view
#import "/base/type.typ": setup
#import "drawing.typ": bare-page

#show: setup

#for face in view.cards { bare-page(boards.at(face.board), face) }
