# The README's recording. From the repository's root, with moo on the path: vhs docs/demo.tape
Output docs/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 860
Set Height 520
Set Padding 16
Set Framerate 12
Set TypingSpeed 140ms
Env LC_ALL "C.UTF-8"

Hide
Type@1ms "moo play --secret 8047 --no-save"
Enter
Wait+Screen /tries left/
Show
Sleep 2s
Type "1259" Sleep 300ms Enter Sleep 800ms
Type "3467" Sleep 300ms Enter Sleep 800ms
Type "=" Sleep 2.5s
Type "+" Sleep 1s
Type "=" Sleep 4s
Type "+" Sleep 1s
Type "!" Sleep 4s
Right Sleep 600ms Enter Sleep 1.5s
Type "8047" Sleep 300ms Enter Sleep 2.5s
Type "r" Sleep 6s
