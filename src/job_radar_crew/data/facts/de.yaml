# The small words by which the fact check reads a sentence in German. Entries are regular expressions.

# Who is spoken of.
self: >-
  ich wir (?-i:gewinnen.Sie) (?-i:bekommen.Sie) (?-i:erhalten.Sie) (?-i:Sie.gewinnen) (?-i:Sie.bekommen)
  (?-i:Sie.erhalten) mir.unterstehen unterstehen.mir mir.unterstellt berichten.an.mich an.mich.berichten
  erfülle.(ich.)?ihre
own: in.der.tasche mein meine meinem meinen meiner meines unser unsere unserem unseren unserer unseres vorhanden
me: mich mir uns
you: >-
  (?-i:Sie) du die.stelle der.stelle diese.stelle dieser.stelle die.position diese.position dieser.position die.rolle
  diese.rolle dieser.rolle inserat stelleninserat ausschreibung stellenausschreibung anzeige stellenanzeige
  ausgeschrieben\w* ihr.seid ihr.habt ihr.sucht dass.ihr
yours: >-
  (?-i:Ihr) (?-i:Ihre) (?-i:Ihrem) (?-i:Ihren) (?-i:Ihrer) (?-i:Ihres) euer eure eurem euren eurer eures dein deine
  deinem deinen deiner deines
object: >-
  (?-i:Ihnen) euch dir

# How it is meant.
wish: >-
  lernliste weiterbildungsplan meiner.liste wollte muss müsste kommende.jahr kommenden.jahr nächste.jahr vorhabe
  erwünscht verstehe finde schaue respekt nahe.an nah.an verwandt lässt.sich lassen.sich übertragbar\w* gilt.auch ähnelt
  erleichtert erleichtern umstieg einstieg.in grösser.als mehr.als.ich gefunden.habe gestossen vorgenommen möchte
  möchten will würde würden werde wäre wären könnte könnten hätte wünsche hoffe freue freut freuen bereit reizt reizen
  reizvoll\w* interessiert interessieren interesse spricht.mich sprechen.mich angesprochen anspricht begeistert
  motiviert beeindruckt beeindrucken beeindruckend\w* überzeugt gefällt gefallen neugierig gespannt bewerbe bewerben
  bewerbung suche.eine suche.ich.eine suche.nach strebe beabsichtige lerne erlernen kennenzulernen einarbeiten
  einzuarbeiten aneignen anzueignen eigne nachholen nachzuholen aussicht nächste.schritt nächsten.schritt
  nächster.schritt logische.schritt mein.ziel mein.wunsch mein.interesse meine.bewerbung meine.motivation meiner.sicht
  meiner.meinung meines.erachtens meine.neugier meine.aufmerksamkeit glaube denke sehe lese gelesen bewusst passt passen
  entspricht entsprechen erinnert klingt scheint (?-i:bei.Ihnen) (?-i:für.Sie) (?-i:mit.Ihnen) bei.euch traue zutraue
  künftig zukünftig danke schätze verfolge aufmerksam ob falls zieht nächstes.jahr nächsten.jahr lust meine.ziele
  meinen.zielen meiner.ziele meinen.plänen mein.nächstes meine.nächste\w* mein.nächster mein.traum plane.ich.für
  ist.geplant wie.meine.bisherig\w* als.meine.bisherig\w* als.mein.bisherig\w* wie.mein.bisherig\w* hilft.mir.bei\w*
  hilft.bei\w* helfen.mir.bei\w* helfen.bei\w* grundlage.für basis.für fundament.für vorbereitung.auf zugute
  mich.gefragt frage.mich ins.auge dürfte dürften sollte wird.mir werden.mir kann.ich.auf weiss(?=.(ich,.|.)?dass)
  ist.klar vorstellen stelle.ich.mir suche
wish_unless_past: >-
  spannend\w* ähnlich\w* vergleichbar\w* interessant\w* lernen kennenlernen einarbeitung gern gerne chance gelegenheit
  möglichkeit
gain: >-
  sammeln erwerben aufbauen aufzubauen gewinnen absolvieren machen erlangen aneignen anzueignen eigne nachholen
  nachzuholen erarbeiten
can: kann
not: >-
  hörensagen dem.namen.nach nur.aus.der.theorie nur.theoretisch nur.am.rande nicht nie niemals weder fehlt fehlen
  neuland mich.neu mir.neu neu.für.mich ist.neu sind.neu unbekannt fremd keine.erfahrung keine.praxis noch.kein\w* lücke
  noch.aus noch.bevor ich.kein\w* bisher.kein\w* zwar.kein\w* nur.von nur.vom nur.aus keine.\w*erfahrung
  keine.\w*erfahrungen keine.\w*kenntnisse keine.praktische\w* keinerlei keine.berührung\w* keinen.kontakt
  bislang.kein\w* leider.kein\w* keine.berührung niemand\w* kein\w*.\w*erfahrung\w* noch.ohne wäre.meine?.erste\w*
  (wäre|ist).(dies.|das.)?mein\w*.erste[rs]? neues.(feld|gebiet|terrain) von.aussen nichts.zu.tun
"no": mangels kein keine keinem keinen keiner ohne statt anstatt anstelle anders.als
idiom: >-
  keine.mühe kein.problem keine.probleme nicht.nur nicht.zuletzt kein.neuland nicht.neu nicht.fremd nicht.unbekannt
  nichts.neues kein.fremdwort nicht.selten maschinelles.lernen nicht.erst (schreck|scheu)\w*.(mich.|ich.)?nicht
  ohne.(weiteres|umwege|zögern|zweifel|frage)
background: >-
  als nach seit dank aufgrund ausgestattet derzeit zurzeit aktuell aus
experience: >-
  \w*erfahrung \w*erfahrungen \w*kenntnisse \w*kenntnissen \w*kenntnis \w*wissen expertise \w*praxis routine hintergrund
  zertifiziert\w* promoviert\w* diplomiert\w* gelernte\w* ausgebildete\w* know.how erfahrene\w* erfahren.in erfahren.im
use: >-
  entwickeln programmieren konstruieren betreiben nutzen setzen arbeiten verwenden einsetzen zu.hause werte arbeite
  arbeitete gearbeitet nutze nutzte genutzt verwende verwendet verwendete einsatz eingesetzt setze setzte kenne
  beherrsche vertraut geläufig besitze verfüge täglich alltag programmiere programmiert bediene bedient spreche
  \w*werkzeug \w*werkzeuge tool tools software umgang sattelfest routiniert eingeführt migriert dokumentiere
  dokumentiert konstruiere konstruiert betreibe betrieben erstellt erstelle gebaut umgesetzt entwickelt entwickle
  administriere administriert buche gebucht geplant automatisiert gehört gehören kein.neuland nicht.neu nicht.fremd
  nicht.unbekannt nichts.neues kein.fremdwort weiss.aus weiss.ich.aus weiss.ich neuland mich.neu mir.neu neu.für.mich
  ist.neu sind.neu unbekannt fehlt fehlen keine.erfahrung keine.berührung\w* kein\w*.\w*erfahrung\w*
worked: >-
  gearbeitet arbeitete tätig war angestellt beschäftigt jahre jahren zeit leitete geleitet führte geführt gelernt
  verantwortete gelebt angefangen begonnen
past: >-
  zurückblicken verweisen vorweisen dauerte lieferte wertete half bestand entstand entstanden habe haben hat hatte
  hatten war waren wurde wurden konnte konnten durfte sank sanken stieg stiegen wuchs wuchsen fiel fielen lag lagen
  betrug übernahm trug schrieb gewann hielt begann kam ging gab erwarb schloss betrieb verantwortete \w*ierte \w*ierten
  \w*ete \w*eten führte senkte baute umfasste sparte steigerte lernte setzte nutzte betreute brachte zählte erreichte
  verkürzte entwickelte erhöhte stellte schulte gelehrt geprägt verbrachte gelang besuchte machte erstellte erlebte
  sammelte kümmerte prüfte plante wirkte unterstützte lief blieb stand fand sass bekam erhielt
not_past: >-
  pakete gebiete gebieten biete bieten miete motivierte motivierten engagierte engagierten qualifizierte qualifizierten
now: >-
  zurzeit derzeit aktuell heute momentan gegenwärtig jetzt derzeitig\w* aktuelle\w* heutige\w* jetzige\w* nebenher
  nach.wie.vor weiterhin
earlier: zuvor davor vorher früher später danach anschliessend nach vor dann sowohl seither
terms: >-
  tage.pro.woche stunden.pro.woche wochenstunden \w*gehalt gehaltsvorstellung\w* gehaltswunsch gehaltserwartung\w*
  lohnvorstellung\w* lohnerwartung\w* salär\w* jahreslohn \w*kündigungsfrist verfügbar eintritt\w* stellenantritt
  antreten anfangen zur.verfügung pensum arbeitspensum wunschpensum starten beginnen (?-i:erreichen.Sie) erreichbar
  telefon\w* kennziffer referenznummer

# Where clauses end.
contrast: aber sondern doch jedoch dafür hingegen obwohl wohl.aber allerdings dagegen
link: und oder sowie bzw als.auch
sub: warum weshalb dass weil da wenn wo denn nachdem sodass indem wobei was wer welche welcher welches womit

# Words that give the next one its part.
as: als war bin wurde zum zur
at: im am bei für beim
of: von auf um aus vom
start: seit ab
within: in innerhalb innert binnen nach
ahead: ersten nächsten kommenden
ago: alt vor
level: klasse kategorie kat stufe niveau version typ level phase zyklus industrie note
generic: >-
  der des ein eine einem einen einer eines im am an ans zu über unter durch gegen bis pro zwischen während neben dieser
  diesem diesen jede jeden jeder jedes alle allen auch noch schon bereits sehr so dort hier heute dabei zudem zuletzt
  davor zuvor danach derzeit aktuell ist sind sein wird werden kann sich es er sie ihr ihre ihren ihrer seine seinen
  neue neuen neuer weitere weiteren verschiedene verschiedenen eigene eigenen insgesamt gesamte ganze ganzen mehr
  weniger nur wie immer oft viele vielen mehrere gültige gültigen gültiges ausserdem deshalb daher dadurch dazu daneben
  davon darunter nun jetzt sowohl zwar ebenso ebenfalls jeweils seither damals später inzwischen bisher als bei beim für
  von vom auf aus um in ins mit zum zur ab seit nach vor das die den dem dies diese dieses dessen deren habe haben hat
  hatte hatten bin war waren wurde wurden je bzw sogar etwa rund ihn ihm ihnen trotzdem solche\w* beide\w* zuerst bald
  damit seitdem wieder

# How exact a number is.
over: über mehr.als mindestens gut nicht.weniger.als
about: rund etwa ca circa zirka ungefähr um.die an.die
nearly: fast knapp beinahe nahezu annähernd
under: unter weniger.als bis.zu höchstens maximal
# Verbs whose present tense is also true of a post that has ended.
stative: >-
  kenne weiss bringe verstehe biete verfüge besitze spreche beherrsche schätze mag kann blicke verdanke vertraut gewohnt
  stolz wohne lebe bin habe
copula: ist sind braucht verlangt
# What follows these is still to come.
towards: >-
  in.ein in.eine
# These tell of today.
is: "bin"
since: seit
# Before a tool.
by_means: mit in über auf nach
# The job that was held last.
latest: >-
  letzte[nr]?.(arbeitgeber\w*|stelle|position|anstellung|betrieb)
