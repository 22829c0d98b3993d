pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- after a space or a comment, the outer of two short forms takes in the next line too
if (false) if (true) x=1 --note
printh"joined" printh"joined"
printh"a" -- expect: a
if (false) ?"x" --note
printh"joined"
while (false) if (true) x=1 --note
printh"joined"
if (true) if (false) if (true) x=1 --note
printh"joined"
if (false) if (true) x=1
printh"b" -- expect: b
if (false) if (true) x=1 --note

printh"c" -- expect: c
if (false) x=1 --note
printh"d" -- expect: d
do
 if (false) if (true) x=1 --note
end printh"e" -- expect: e
