# How ads write a title for any gender, as in "Leiter/in" and "chef·fe", and what a subject line makes of it.
# endings: what follows the mark, with the feminine and the masculine ending that it stands for.
#   Without a masculine one, it is simply added to the word.
# marks: what may stand before the ending, unless that is in brackets.
# neutral: the end of a feminine form, and the noun that names the role for anyone. It must be feminine too.
de:
  or: oder
  marks: ' ?/ ?-| / (?=in$)|[/:*_·]'
  endings:
    in: [in, ""]
    innen: [innen, ""]
    r: [e, er]
    e: [e, ""]
    mann: [frau, mann]
    frau: [frau, mann]
    ärztin: [ärztin, arzt]
    anwältin: [anwältin, anwalt]
  irregular:
    arzt|ärzt: [ärztin, arzt]
    anwalt|anwält: [anwältin, anwalt]
    koch|köch: [köchin, koch]
    experte?: [expertin, experte]
    pädagoge?: [pädagogin, pädagoge]
    psychologe?: [psychologin, psychologe]
    biologe?: [biologin, biologe]
    technologe?: [technologin, technologe]
  neutral:
    leiterin: leitung
    geschäftsführerin: geschäftsführung
    sachbearbeiterin: sachbearbeitung
    assistentin: assistenz
    lehrerin: lehrkraft
    fachfrau: fachkraft
fr:
  or: ou
  marks: '/ ?-|[/:*·•.-]'
  endings:
    trice: [trice, teur]
    rice: [rice, eur]
    euse: [euse, eur]
    se: [euse, eur]
    ière: [ière, ier]
    ère: [ère, er]
    ive: [ive, if]
    ve: [ve, f]
    enne: [enne, en]
    ne: [ne, ""]
    le: [le, ""]
    fe: [fe, ""]
    e: [e, ""]
  neutral: {}
