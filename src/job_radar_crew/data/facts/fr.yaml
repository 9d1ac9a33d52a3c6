# The small words by which the fact check reads a sentence in French. Entries are regular expressions.

# Who is spoken of.
self: >-
  je j' nous je.vous me.rapportent me.reportent dépendent.de.moi (remplis|réponds.à).(vos|votre)
own: en.poche à.mon.actif mon ma mes notre nos
me: me m' moi
you: vous le.poste ce.poste du.poste l'annonce l'offre cette.offre
yours: votre vos vôtre vôtres
object: à.vous de.vous

# How it is meant.
wish: >-
  mesure.ce je.mesure.l' voulu intention dois devrai comprends une.première proche.de proche.du servira sera aidera
  permettra seront serviront transposable\w* transférable\w* s'applique\w* facilite facilitera \w*erais \w*irais
  \w*ttrais \w*erait \w*irait \w*ttrait \w*eraient \w*erai \w*irai \w*drai \w*ttrai \w*urai \w*rrai \w*ndrais voudrais
  aurais aurait pourrais pourrait saurais plus.grand.que changement.d'échelle souhaite souhait veux désire espère hâte
  réjouis envie prêt prête disposé disposée ravi ravie heureux heureuse intéresse intéressent intéressé intéressée
  intérêt attire attirent attiré attirée motive motivent motivé motivée séduit séduisent enthousiasme impressionne
  impressionnent impressionné impressionnée admire plaît plaisent curieux curieuse postule postuler candidature cherche
  recherche.un vise compte.me compte.bien envisage prévois me.former m'y.former me.familiariser perspective
  prochaine.étape suite.logique mon.objectif mon.souhait mon.projet mon.ambition mon.intérêt ma.candidature
  ma.motivation mon.attention mon.avis mon.sens mes.yeux crois pense vois lu noté sais.que conscient consciente
  convaincu convaincue correspond correspondent rejoignent rappelle semble écho chez.vous avec.vous pour.vous rejoindre
  remercie apprécie volontiers si parle.particulièrement me.parle me.parlent l'an.prochain agréer devrait devrais
  devraient \w*drait \w*draient aurai auraient pourraient serait parmi.mes.projets m'engage attends mon.prochain\w*
  ma.prochaine mon.rêve base.pour préparation.à sensible.à sensible.au aspire espoir salutations
  mes.objectifs.(de.carrière|professionnels)
wish_unless_past: >-
  passer obtenir acquérir préparer suivre apprendre découvrir similaire\w* comparable\w* occasion opportunité chance
  rejoint
gain: acquérir obtenir passer gagner
can: peux capable
not: >-
  que.de.nom qu'en.théorie pas jamais ni manque manquent nouveau.pour nouvelle.pour nouveaux.pour inconnu inconnue
  aucune.expérience reste.à lacune que.par que.de.loin que.de.réputation aucune.pratique aucune.connaissance
  inexistant\w* une.découverte une.nouveauté nouveau(?=.pour) n'ai.encore n'ai.aucun\w* sans.(jamais.)?avoir
  (serait|sera).(mon|ma).premi\w* (serait|sera).(mon|ma).toute?.premi\w* nouveau.domaine terrain.inconnu
  (univers|monde|domaine|terrain|métier).(\w+.)?(neuf|nouveau|inconnu)
"no": à.défaut faute.de faute.d' sans aucun aucune plutôt.que au.lieu contrairement et.non non.pas
idiom: >-
  aucun.mal aucune.difficulté sans.difficulté sans.peine attrait pas.seulement pas.uniquement non.seulement
  pas.de.secret pas.étranger pas.étrangère pas.inconnu pas.à.pas aucun.secret aucun.doute plus.de.secret plus.de.secrets
  pas.de.secrets pas.étrang\w* ne.m.effraie.pas m'effrai\w*.pas me.(rebute|fai(t|sai))\w*.pas me.font.pas premiers.pas
  pourquoi.pas sans.(délai|attendre|tarder|hésit\w*|doute|cesse) démarque.inconnue
background: >-
  en.tant.que en.tant.qu' comme après depuis fort.de forte.de fort.d' forte.d' titulaire diplômé diplômée grâce ayant
  issu issue ancien ancienne certifié certifiée actuellement formé formée
experience: >-
  expérience expériences expertise connaissance connaissances compétences maîtrise pratique parcours expérimenté
  expérimentée
use: >-
  utilisons utilisez travaillons travaillez utilise utilisé utilisais travaille travaillé maîtrise connais possède
  détiens titulaire quotidien quotidiennement familier familière familiers parle programme pratique pratiqué outil
  outils logiciel logiciels à.l'aise dispose pas.de.secret pas.de.secrets plus.de.secret plus.de.secrets aucun.secret
  pas.étranger pas.étrangère pas.inconnu familières habitué habituée nouveau.pour nouvelle.pour nouveaux.pour inconnu
  inconnue aucune.expérience aucune.pratique manque manquent n'ai.aucun\w*
worked: travaillé travaillais exercé passé étais été années ans dirigé employé employée vécu
past: >-
  occupé chuté reculé ai a avons ont avais avait étais était étaient fut \w*ais \w*ait \w*aient permis appris ayant
  suis(?=.\w+(é|ée|u|ue)\b)
not_past: >-
  mais jamais anglais français néerlandais portugais polonais japonais frais délais essais relais fait lait connais sais
  fais vais désormais
now: >-
  actuellement aujourd'hui actuel actuelle présentement en.ce.moment en.poste actuels actuelles
earlier: avant auparavant précédemment puis ensuite après
terms: >-
  jours.par.semaine heures.par.semaine salaire salarial\w* prétentions rémunération préavis disponible disponibilité
  délai.de.congé entrée.en.fonction taux.d'activité commencer joignable joindre téléphone référence

# Where clauses end.
contrast: mais bien.que cependant toutefois en.revanche alors.que tandis.que même.si pourtant
link: et ou ainsi.que puis
sub: >-
  pourquoi car parce.que puisque lorsque quand où qui que qu' dont lequel laquelle

# Words that give the next one its part.
as: en.tant.que en.tant.qu' comme étais suis été nommé nommée poste.de devenu devenue
at: aux à au chez pour au.sein rejoint
of: de d' à
start: depuis dès rejoint
within: en
ahead: premiers premières prochains prochaines
ago: il.y.a
level: niveau catégorie classe permis version type phase cycle bac industrie caces
generic: >-
  le la les l' un une des du au aux dans sur sous par entre vers pendant durant lors ce cet cette ces c' ça cela son sa
  ses leur leurs il elle ils elles on se s' y ne n' est sont être avoir peux tout tous toute toutes chaque autre autres
  aussi également déjà encore très bien plus moins même nouveaux nouvelles nouveau nouvelle différents différentes
  plusieurs total ainsi ensuite aujourd'hui auparavant toujours souvent valide là donc à de d' en chez pour avec comme
  depuis dès ai a avons ont suis été étais était avais avait ayant étant après avant que qu' qui dont soit avaient abord

# How exact a number is.
over: plus.de plus.d' au.moins au-delà.de pas.moins.de plus.que
about: environ quelque autour.de approximativement
nearly: près.de près.d' presque quasiment bientôt
under: moins.de moins.d' jusqu'à au.plus
# Verbs whose present tense is also true of a post that has ended.
stative: >-
  connais sais apporte comprends dispose possède parle maîtrise aime apprécie peux dois compte garde tire habitué\w*
  familier familière fier fière habite suis(?!.(le|la|les|des|un|une)\b) ai
copula: est sont exige
# What follows these is still to come.
towards: au.service à.profit à.(la.)?disposition
# These tell of today.
is: "suis"
since: depuis
# Before a tool.
by_means: avec dans sur sous via par
# The job that was held last.
latest: >-
  derni(er|ère).(employeur|poste|emploi|entreprise)
