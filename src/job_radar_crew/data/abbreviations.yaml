# What the sentence splitter must know about full stops in German, French and English. All lower case, without the stop.

# Something always follows these, so their stop never ends a sentence.
leading: >-
  abs abt approx art av avs bd betr bspw bzgl bzw ca cand capt cf chr dept dipl dr dres dt eidg ehem einschl engl env
  evtl exkl ex excl fa fr frl frz geb gem gepr ggf hr hrn incl ing inkl insb intl kaufm kfm lic lt mag max med mind min mlle
  mm mme mmes mr mrs ms mt mx nat nr oec pr prof rd rer resp rev sen sog st staatl ste stellv stv techn tel univ vgl viz vs zzgl
  e.g i.e z.b d.h u.a v.a i.d.r z.t z.hd p.ex c.-à-d dipl.-ing dipl.-kfm dipl.-inf dr.-ing
# These, and a month's short name, may end a sentence, and do so when an opener follows.
trailing: >-
  etc usw inc ltd co corp plc cie bros jr sr mio mrd mia tsd std str no phil pol iur hons ph.d b.sc m.sc b.eng m.eng
# Words that begin a sentence and hardly ever continue a name or follow an ordinal.
openers: >-
  a after although an and as at because before being but by during for from having he her here his how however i if in it its my
  now on once our she since so that the their then there these they this those to today we what when where which while with
  working you your
  aber als am an auch auf aus ausserdem außerdem bei beim bis da dabei dadurch dafür daher damit danach daneben dank dann darum
  das dass davor dazu dein deine dem den der deshalb die dies diese diesen dieser dieses dort du durch ein eine einen er es
  für gern gerne heute hier ich ihr ihre ihren im jetzt mein meine meinen mich mir mit nach neben nun seit seitdem seither sie um und
  unser unsere vom von vor während was weil wenn wie wir zu zudem zuletzt zum zur zuvor über
  à après au aujourd auparavant avec c ce cela ces cet cette chez d dans de depuis elle en ensuite grâce il j je l la le les lors ma
  mais mes mon nous par pendant pour puis si un une vos votre vous
# A number after one of these is a German ordinal: "am 1. März", "zum 3. Mal".
before_ordinal: am beim dem den der des die das im vom zum zur ab per bis mein meinem meinen meiner ihr ihrem ihren ihres seit als
