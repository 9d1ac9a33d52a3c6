# German grammar for the fact check. docs/fact-check.md explains the notation.

# Who is spoken of.
self: ich wir gewinnen_Sie bekommen_Sie erhalten_Sie Sie_gewinnen Sie_bekommen Sie_erhalten mir_unterstehen
  unterstehen_mir mir_unterstellt berichten_an_mich an_mich_berichten
own: in_der_tasche mein meine meinem meinen meiner meines unser unsere unserem unseren unserer unseres vorhanden
me: mich mir uns
you: Sie du die_stelle der_stelle diese_stelle dieser_stelle die_position diese_position dieser_position die_rolle diese_rolle dieser_rolle
  inserat stelleninserat ausschreibung stellenausschreibung anzeige stellenanzeige ausgeschrieben* ihr_seid ihr_habt ihr_sucht dass_ihr
yours: Ihr Ihre Ihrem Ihren Ihrer Ihres euer eure eurem euren eurer eures dein deine deinem deinen deiner deines
object: Ihnen euch dir

# How it is meant.
wish: lernliste weiterbildungsplan meiner_liste wollte muss müsste kommende_jahr kommenden_jahr nächste_jahr vorhabe
  erwünscht verstehe finde schaue respekt nahe_an nah_an verwandt lässt_sich lassen_sich übertragbar* gilt_auch ähnelt
  erleichtert erleichtern umstieg einstieg_in grösser_als mehr_als_ich gefunden_habe gestossen vorgenommen möchte
  möchten will würde würden werde wäre wären könnte könnten hätte wünsche hoffe freue freut freuen bereit reizt reizen
  reizvoll* interessiert interessieren interesse spricht_mich sprechen_mich angesprochen anspricht begeistert motiviert
  beeindruckt beeindrucken beeindruckend* überzeugt gefällt gefallen neugierig gespannt bewerbe bewerben bewerbung
  suche_eine suche_ich_eine suche_nach strebe beabsichtige lerne erlernen kennenzulernen einarbeiten einzuarbeiten
  aneignen anzueignen eigne nachholen nachzuholen aussicht nächste_schritt nächsten_schritt nächster_schritt
  logische_schritt mein_ziel mein_wunsch mein_interesse meine_bewerbung meine_motivation meiner_sicht meiner_meinung
  meines_erachtens meine_neugier meine_aufmerksamkeit glaube denke sehe lese gelesen weiss weiß bewusst passt passen
  entspricht entsprechen erinnert klingt scheint bei_Ihnen für_Sie mit_Ihnen bei_euch traue zutraue künftig zukünftig
  angemeldet bereite danke schätze verfolge aufmerksam ob falls zieht nächstes_jahr nächsten_jahr lust meine_ziele
  meinen_zielen meiner_ziele meinen_plänen mein_nächstes meine_nächste* mein_nächster mein_traum plane_ich_für
  ist_geplant wie_meine_bisherig* als_meine_bisherig* als_mein_bisherig* wie_mein_bisherig* hilft_mir_bei* hilft_bei*
  helfen_mir_bei* helfen_bei* grundlage_für basis_für fundament_für vorbereitung_auf zugute mich_gefragt frage_mich
  ins_auge dürfte dürften sollte wird_mir werden_mir kann_ich_auf
wish_unless_past: spannend* ähnlich* vergleichbar* interessant* lernen kennenlernen einarbeitung gern gerne chance gelegenheit möglichkeit
copula: ist sind
meets: erfülle
asks: suchen sucht erwarten erwartet verlangen verlangt fordern wünschen brauchen
brings: bringe einbringen einzubringen mitbringe
can: kann
not: hörensagen dem_namen_nach nur_aus_der_theorie nur_theoretisch nur_am_rande nicht nie niemals weder fehlt fehlen
  neuland mich_neu mir_neu neu_für_mich ist_neu sind_neu unbekannt fremd keine_erfahrung keine_praxis noch_kein* lücke
  noch_aus noch_bevor ich_kein* bisher_kein* zwar_kein* nur_von nur_vom nur_aus keine_*erfahrung keine_*erfahrungen
  keine_*kenntnisse keine_praktische* keinerlei keine_berührung* keinen_kontakt bislang_kein* leider_kein*
"no": mangels kein keine keinem keinen keiner ohne statt anstatt anstelle anders_als
idiom: keine_mühe kein_problem keine_probleme nicht_nur nicht_zuletzt kein_neuland nicht_neu nicht_fremd nicht_unbekannt
  nichts_neues kein_fremdwort nicht_selten maschinelles_lernen nicht_erst
background: als nach seit dank aufgrund ausgestattet
experience: "*erfahrung *erfahrungen *kenntnisse *kenntnissen *kenntnis *wissen expertise *praxis routine hintergrund
  zertifiziert* promoviert* diplomiert* gelernte* ausgebildete* know_how erfahrene* erfahren_in erfahren_im"
gain: sammeln erwerben aufbauen aufzubauen gewinnen absolvieren machen erlangen aneignen anzueignen eigne nachholen
  nachzuholen erarbeiten
past: zurückblicken verweisen vorweisen dauerte lieferte wertete half bestand entstand entstanden habe haben hat hatte hatten war waren wurde wurden konnte konnten durfte sank sanken stieg stiegen wuchs wuchsen fiel fielen lag lagen betrug
  übernahm trug schrieb gewann hielt begann kam ging gab erwarb schloss betrieb verantwortete *ierte *ierten *ete *eten führte senkte baute
  umfasste sparte steigerte lernte setzte nutzte betreute brachte zählte erreichte verkürzte entwickelte erhöhte stellte schulte gelehrt geprägt
not_past: pakete gebiete gebieten biete bieten miete motivierte motivierten engagierte engagierten qualifizierte qualifizierten
use: dokumentieren planen entwickeln programmieren konstruieren betreiben nutzen setzen arbeiten verwenden einsetzen
  zu_hause werte arbeite arbeitete gearbeitet nutze nutzte genutzt verwende verwendet verwendete einsatz eingesetzt
  setze setzte kenne beherrsche vertraut geläufig besitze verfüge täglich alltag programmiere programmiert bediene
  bedient spreche *werkzeug *werkzeuge tool tools software umgang sattelfest routiniert eingeführt migriert dokumentiere
  dokumentiert konstruiere konstruiert betreibe betrieben erstellt erstelle gebaut umgesetzt entwickelt entwickle
  administriere administriert buche gebucht geplant automatisiert gehört gehören kein_neuland nicht_neu nicht_fremd
  nicht_unbekannt nichts_neues kein_fremdwort weiss_aus weiß_aus weiss_ich_aus weiß_ich_aus
worked: gearbeitet arbeitete tätig war angestellt beschäftigt jahre jahren zeit leitete geleitet führte geführt gelernt
  verantwortete gelebt angefangen begonnen
terms: "tage_pro_woche stunden_pro_woche wochenstunden *gehalt gehaltsvorstellung* gehaltswunsch gehaltserwartung* lohnvorstellung* lohnerwartung* salär* jahreslohn *kündigungsfrist verfügbar eintritt* stellenantritt antreten anfangen
  zur_verfügung pensum arbeitspensum wunschpensum starten beginnen erreichen_Sie erreichbar telefon* kennziffer referenznummer"

# Where clauses end.
contrast: aber sondern doch jedoch dafür hingegen obwohl wohl_aber allerdings dagegen
link: und oder sowie bzw als_auch
sub: warum weshalb dass weil da wenn wo denn nachdem sodass indem wobei was wer
relative: welche welcher welches womit
refers: das die den dem damit beides beide womit diese dieses
towards: in_ein in_eine in_die in_den in_das ins
with: mit

# Words that give the next one its part.
as: als war bin wurde zum zur
at: im am bei für beim
of: von auf um aus vom
start: seit ab
within: in innerhalb innert binnen nach
recent: letzten vergangenen
ahead: ersten nächsten kommenden
ago: alt vor
level: klasse kategorie kat stufe niveau version typ level phase zyklus industrie note
generic: der des ein eine einem einen einer eines im am an ans zu über unter durch gegen bis pro zwischen während neben dieser diesem diesen
  jede jeden jeder jedes alle allen auch noch schon bereits sehr so dort hier heute dabei zudem zuletzt davor zuvor danach derzeit aktuell ist sind
  sein wird werden kann sich es er sie ihr ihre ihren ihrer seine seinen neue neuen neuer weitere weiteren verschiedene verschiedenen eigene eigenen
  insgesamt gesamte ganze ganzen mehr weniger nur wie immer oft viele vielen mehrere gültige gültigen gültiges ausserdem außerdem deshalb daher
  dadurch dazu daneben davon darunter nun jetzt sowohl zwar ebenso ebenfalls jeweils seither damals später inzwischen bisher

# Numbers.
over: über mehr_als mindestens gut nicht_weniger_als
about: rund etwa ca circa zirka ungefähr um_die an_die
nearly: fast knapp beinahe nahezu annähernd
under: unter weniger_als bis_zu höchstens maximal
and_a_half: und_ein_halbes
