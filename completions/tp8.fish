# Completion of tp8 for fish.

function __tp8_carts
    __fish_complete_path (commandline -ct) | string match -rie '(?:\.p8(?:\.png|\.rom)?|\.(?:zip|html|js|pod)|/)(?:\t|$)'
end

complete -c tp8 -f -a '(__tp8_carts)'
complete -c tp8 -l mute -d 'start with the sound off'
complete -c tp8 -l volume -x -d 'set the volume, from 0 to 100'
complete -c tp8 -l resume -d "carry on where the cart's last run ended"
complete -c tp8 -l real-cpu -d 'slow a busy cart down as PICO-8 does'
complete -c tp8 -l display -x -a 'auto half-blocks quadrants sextants octants kitty sixel ascii' -d 'draw the picture in this way'
complete -c tp8 -l lettering -x -a 'on off' -d 'on: show text as characters in a small window'
complete -c tp8 -l colours -x -a 'auto 16 256 24-bit' -d 'use 16, 256 or 24-bit colours'
complete -c tp8 -l keyboard -x -a 'auto plain kitty win32' -d 'read the keys in this way'
complete -c tp8 -l bandwidth -x -a 'auto unlimited' -d 'send at most KBIT kilobits a second'
complete -c tp8 -l rollback -x -a 'on off' -d 'on: over a link, keys act on the frame you saw'
complete -c tp8 -l diagnose -d 'report on the terminal and exit'
complete -c tp8 -l config -r -F -d 'read FILE in place of config.ini'
complete -c tp8 -l home -x -a '(__fish_complete_directories)' -d "keep saves in DIR, which may be PICO-8's own"
complete -c tp8 -l library -x -a '(__fish_complete_directories)' -d 'list the carts in DIR on the first screen'
complete -c tp8 -o splore -d 'browse the games on the BBS'
complete -c tp8 -l bbs -x -d "download from URL in place of Lexaloffle's BBS"
complete -c tp8 -o root_path -x -a '(__fish_complete_directories)' -d 'let the cart read in and below DIR'
complete -c tp8 -l allow-writes -d "let printh and cstore write in the cart's folder"
complete -c tp8 -l kiosk -d 'for guests: write nothing, and read no saves'
complete -c tp8 -l keep-saves -d "with --kiosk, keep the carts' saves"
complete -c tp8 -l idle-limit -x -d 'end after SECS with no key'
complete -c tp8 -l share -x -d 'let others join this game, as NAME'
complete -c tp8 -l allow -x -a '(__fish_complete_users)' -d 'let USER, or a group, join it too'
complete -c tp8 -l join -d 'join the game that is named, or list them'
complete -c tp8 -l spectate -d 'join it only to watch'
complete -c tp8 -l serve -d "be the server's end of an ssh address"
complete -c tp8 -l watch -d 'restart the cart whenever it is saved'
complete -c tp8 -l check -d 'compile each CART, and count its tokens'
complete -c tp8 -l profile -r -F -d 'write the CPU of each function and line to FILE'
complete -c tp8 -l export -r -F -d 'write a .p8.png, .p8.rom, .p8, .lua, .png or .wav'
complete -c tp8 -l import -r -F -d 'read the sprite sheet from a PNG'
complete -c tp8 -l headless -d 'run without a terminal, as fast as possible'
complete -c tp8 -l frames -x -d 'stop after N frames'
complete -c tp8 -l input -r -F -d 'play the buttons or the recording in FILE'
complete -c tp8 -l record -r -F -d 'write a recording of the run to FILE'
complete -c tp8 -l dump -r -F -d 'write every frame to FILE, a byte a pixel'
complete -c tp8 -l wav -r -F -d 'write the sound to FILE'
complete -c tp8 -l screenshot -r -F -d 'write the last frame to FILE, as a PNG'
complete -c tp8 -l gif -r -F -d 'write the whole run to FILE, as a GIF'
complete -c tp8 -o run -x -a '(__tp8_carts)' -d 'play CART'
complete -c tp8 -o x -x -a '(__tp8_carts)' -d 'run CART with --headless'
complete -c tp8 -o p -x -d 'give STRING to the cart, as stat(6)'
complete -c tp8 -o i -r -F -d 'let serial(0x806) read FILE'
complete -c tp8 -o o -r -F -d 'let serial(0x807) write FILE'
complete -c tp8 -o desktop -x -a '(__fish_complete_directories)' -d 'save screenshots and GIFs in DIR'
complete -c tp8 -o screenshot_scale -x -d 'enlarge screenshots N times, up to 8'
complete -c tp8 -o gif_scale -x -d 'enlarge GIFs N times, up to 4'
complete -c tp8 -o gif_len -x -d 'put the last N seconds in a GIF, up to 120'
complete -c tp8 -l help -d 'show this help and exit'
complete -c tp8 -l version -d 'show the version and exit'
