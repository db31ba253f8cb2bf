"""What the tops and front faces of walls are made of, three variants of each."""

from tiles.roles import patches

BRICK_TOPS = patches("""
lltttttflllttttf lllttttttttttttf lltttttflltttttf
tttttttftttttttf tttttttttttttttf tttttttftttttttf
tttttttftttttttf tttttttttttttttf tttttttfttttfttf
tttttttftttttttf ttttttttttlttttf tttttttftttftttf
tttttttftttttttf ttttfttttttttttf ttttttffttfflttf
tttttttftttttttf tttttttttttttttf tttttffttttftttf
tttttttftttttttf tttttttttttttttf ttttttfttttttttf
tttttttftttttttf tttttttttttttttf tttttttftttttttf
ffffffffffffffff ffffffffffffffff ffffffffffffffff
ttttflllttttfltt tttttttflllttttt ttttflltttttfltt
ttttftttttttfttt tttttttftttttttt ttttftttttttfttt
ttttftttttttfttt tttttttftttttttt ttttfttfttttfttt
ttttftttttttfttt tttttttfttttlttt ttttftttftttfttt
ttttftttttttfttt tttttttftttttttt ttttftttlfttfttt
ttttftttttttfttt tttttttftttttttt ttttftttttttfttt
ffffffffffffffff ffffffffffffffff ffffffffffffffff
""")

BRICK_FACES = patches("""
dddddddddddddddd dddddddddddddddd ddddgGggdddddddd
fffdfffffffdffff fffdfftffffdffff fffdggGgfffdffff
fffdfffffffdffff fffdfffffffdffff fffdfggffffdffff
dddddddddddddddd dddddddddddddddd ddddddgddddddddd
fffffffdfffffffd fffffffddddddddd ffffffgdfffffffd
fdfdfffdffdfdffd ffdffdfddddddddd fdffdffdffdffdfd
kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
""")

BLOCK_TOPS = patches("""
llllltttttttttff llltttttttttttff lllttttftttttttf
lttttttttttttttf lttttttttttttttf lttttttftttttttf
lttttttttttttttf tttttttttttttttf ttttttfltttttttf
tttttttttttttttf ttttfttttttttttf ttttttfttttttttf
ttttttttttfttttf ttttltttttttfttf tttttttffttttttf
ttttttttttlttttf tttttttttttttttf tttttttllftttttf
tttttttttttttttf tttttttttttttttf tttttttttttttttf
tttttttttttttttf tttttttttttttttf tttttttttttttttf
tttttttttttttttf ffffffffffffffff tttttttttttttttf
tttttttttttttttf lllttttflltttttf tttttttttttttttf
ttttfttttttttttf tttttttftttttttf tttttttttttffttf
ttttlttttttttttf tttttttftttttttf ttttttttttfllttf
tttttttttttttttf tttttttftttttttf tttfttttttfttttf
tttttttttttttttf tttttttftttttttf tttttttttttftttf
ttttttttttttttff tttttttftttttttf tttttttttttfttff
ffffffffffffffff ffffffffffffffff ffffffffffffffff
""")

BLOCK_FACES = patches("""
dddddddddddddddd dddddddddddddddd dddddddddddddddd
tfffffdtffffffdf tfffdtffffffffdf tffd#######dffdf
ffffffdfffffffdf ffffdfffffffffdf fffdkfkfkfkdffdf
ffffffdfffdfffdf ffffdddddddddddf fffdkfkfkfkdffdf
ffdfffdfffffffdf ffffdfffdfffffdf fffdkfkfkfkdffdf
dddddddddddddddd dddddddddddddddd dddddddddddddddd
kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
""")

POLISHED_TOPS = patches("""
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttffttttttt
tttttttttttttttt tttttttffttttttt ttttttfiiftttttt
tttttttfittttttt ttttttfiiftttttt tttttfiffifttttt
tttttttffttttttt ttttttfiiftttttt tttttfiffifttttt
tttttttttttttttt tttttttffttttttt ttttttfiiftttttt
tttttttttttttttt tttttttttttttttt tttttttffttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
tttttttttttttttt tttttttttttttttt tttttttttttttttt
""")

ARCADE_FACES = patches("""
dddddddddddddddd dddddddddddddddd dddddddddddddddd
tffddffftffddfff tfffffffffffffff tffffffiifffffff
tfd##dfftfd##dff tfddddddddddddff tfffffiiiiffffff
tfd#ddfftfd#ddff tfdffffffffffdff tffffffiifffffff
tfd#ddfftfd#ddff tfddddddddddddff tfffffffffffffff
dddddddddddddddd dddddddddddddddd dddddddddddddddd
kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
""")

ROCK_TOPS = patches("""
ttttfllltttttttt ttttfllltttttttt ttttfllltttttttt
tttflltttttttttt tttflltttttttttt tttflltttttttttt
tttfltttttttfttt tttftttttttttftt tttftttttttttttt
tttftttttttffllt tttfttttttttfflt ttttttttlttttttt
ttffttttttffllll tttttttttttffltt ttttttttfttttftt
fffffttttffllttt ffttttttttfflttf fftttttttttffftf
lllffffffflltttt llfftttffffltttt llfftttttffllltt
lttttfllfttttttt lttfffffllfttttt tttlfffffllttttt
tttttfltfttttttt tttttllltttftttt ttttttfllttttttt
tttttfttfftttttt tttttttttttftttt ttttttfttttttttt
ttttffffllfftttt ttttttttttfffttt tttttffttttltttt
tttfflllttlfffft tttttttttffllfft ttttfflttttttttt
fffflttttttfllff fffttttfffltttff fffflltttttfttff
llfftttttttfltll llffffffllttttll llfftttttttfftll
tttffttttffftttt tttffllttttftttt tttffttttffltttt
ttttffffffllfttt ttttfftttfflfttt ttttffffffllfttt
""")

ROCK_FACES = patches("""
ffddfffdffffddff ffddffffdfffddff ffddfgggfdffddff
tfdftffdftffdftf tfdtffffdtffdftf tfdffgGgfdtfdftf
ffdfffddffffdfff ffdffffdffffdfff ffdfffgffdffdfff
ffdfffdffffddfff fddffffdfffddfff ffdfffgfddfddfff
fddffddfffddffdf fddfffddffddffdf fddffffdddfdffdf
dd#ddd#dddd#dddd dd#dddd#ddd#dddd dd#dddd#ddd#dddd
kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
""")

# The inside of thick walls, and the endless backdrop.
BEDROCK = patches("""
################ ################ ################
################ ################ #########ddd####
###ddd########## ################ ########d###k###
##d###k######### ################ ########d###k###
###kkk########## ###########d#### #########kkk####
################ ###########k#### ################
################ ################ ################
################ ################ ##dd############
################ ################ #d##k###########
################ ################ ##kk############
###########dd### ################ ################
##########d##k## ####k########### ################
###########kk### #####kk######### ################
################ ################ ##########k#####
################ ################ ################
################ ################ ################
""")
