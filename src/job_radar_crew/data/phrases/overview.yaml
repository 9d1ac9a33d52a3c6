# Headers. A column is found again by its header, in any of the languages.
column.title: {en: Job, de: Stelle, fr: Poste}
column.company: {en: Company, de: Firma, fr: Entreprise}
column.score: {en: Score, de: Punkte, fr: Points}
column.status: {en: Radar status, de: Radar-Status, fr: État du radar}
column.verdict: {en: Verdict, de: Entscheidung, fr: Décision}
column.letter: {en: Letter, de: Brief, fr: Lettre}
column.link: {en: Apply at, de: Bewerben unter, fr: Postuler sur}
column.pay: {en: Pay, de: Gehalt, fr: Salaire}
column.risks: {en: Risks, de: Risiken, fr: Risques}
column.reason: {en: Reason, de: Begründung, fr: Motif}
column.location: {en: Place, de: Ort, fr: Lieu}
column.found: {en: Found on, de: Gefunden am, fr: Trouvé le}
column.key: {en: Key, de: Schlüssel, fr: Clé}

verdict.applied: {en: applied, de: beworben, fr: postulé}
verdict.not_interested: {en: not interested, de: kein Interesse, fr: sans intérêt}
verdict.interview: {en: interview, de: Gespräch, fr: entretien}
verdict.rejected: {en: rejected, de: Absage, fr: refus}
verdict.offer: {en: offer, de: Zusage, fr: offre}

status.new: {en: waiting, de: wartet, fr: en attente}
status.filtered: {en: filtered, de: aussortiert, fr: écarté}
status.needs_ad: {en: needs the ad, de: Inserat fehlt, fr: annonce manquante}
status.expired: {en: expired, de: abgelaufen, fr: expiré}
status.skipped: {en: skipped, de: übersprungen, fr: ne convient pas}
status.hint: {en: hint, de: Hinweis, fr: à noter}
status.waitlist: {en: waitlist, de: Warteliste, fr: liste d'attente}
status.letter: {en: letter, de: Brief bereit, fr: lettre prête}
status.needs_you: {en: needs you, de: offene Punkte, fr: questions ouvertes}
status.error: {en: error, de: Fehler, fr: erreur}
joined: {en: "same as {key}", de: "gleich wie {key}", fr: "identique à {key}"}
recorded:
  en: "{reason} (The answers were recorded; no model ran.)"
  de: "{reason} (Die Antworten waren aufgezeichnet; es lief kein Modell.)"
  fr: "{reason} (Les réponses étaient enregistrées ; aucun modèle n'a tourné.)"

name: {en: Job overview, de: Stellenübersicht, fr: Aperçu des postes}

no_header:
  en: The overview has lost its header row, so it was left alone. Put the row back, or delete the overview for a new one.
  de: Der Übersicht fehlt die Kopfzeile, darum blieb sie unverändert. Stellen Sie die Zeile wieder her oder löschen Sie die Übersicht, dann entsteht eine neue.
  fr: L'aperçu a perdu sa ligne d'en-tête et n'a pas été modifié. Rétablissez-la, ou supprimez l'aperçu pour en obtenir un nouveau.
two_headers:
  en: Two columns of the overview mean "{header}", so it was left alone. Rename your own.
  de: Zwei Spalten der Übersicht bedeuten «{header}», darum blieb sie unverändert. Benennen Sie Ihre eigene um.
  fr: Deux colonnes de l'aperçu signifient « {header} » ; il n'a pas été modifié. Renommez la vôtre.
no_verdict:
  en: "The overview has no known verdict in row {rows}. Choose one of: {choices}."
  de: "In Zeile {rows} der Übersicht steht keine bekannte Entscheidung. Zur Wahl stehen: {choices}."
  fr: "La ligne {rows} de l'aperçu ne contient pas de décision connue. Choix possibles : {choices}."
conflict:
  en: '{job}: the overview said "{there}" and the radar "{here}". Kept: "{kept}". Change it in either place if that is wrong.'
  de: "{job}: In der Übersicht stand «{there}», im Radar «{here}». Es gilt «{kept}». Ändern Sie es, falls das nicht stimmt."
  fr: "{job} : l'aperçu disait « {there} » et le radar « {here} ». Retenu : « {kept} ». Modifiez-le si c'est faux."
unreadable:
  en: "{name} could not be read. It is kept as {aside}, and a new one is written. Set any verdict that you typed there again."
  de: "{name} war nicht lesbar. Sie liegt jetzt unter {aside}, und es entsteht eine neue. Setzen Sie dort eingetragene Entscheidungen noch einmal."
  fr: "{name} était illisible. Le fichier est conservé sous {aside} et un nouveau est créé. Saisissez à nouveau vos décisions."
drawings:
  en: "Charts and pictures in {name} may not survive its update, so your version is kept as {aside}."
  de: "Diagramme und Bilder in {name} überstehen die Aktualisierung vielleicht nicht. Ihre Fassung liegt deshalb unter {aside}."
  fr: "Les graphiques et images de {name} risquent de ne pas survivre à sa mise à jour. Votre version est conservée sous {aside}."
begun_anew:
  en: "{name} had grown long, and now holds the latest jobs and all with a verdict. Your version is kept as {aside}."
  de: "{name} war lang geworden und enthält nun die neuesten Stellen und alle mit einer Entscheidung. Ihre Fassung liegt unter {aside}."
  fr: "{name} était devenu long et contient désormais les derniers postes et tous ceux qui ont une décision. Votre version est conservée sous {aside}."
sheet_deleted:
  en: "The overview sheet was deleted. The radar kept every verdict that it had read, and made a new sheet: {link}"
  de: "Die Übersicht wurde gelöscht. Der Radar hat alle gelesenen Entscheidungen behalten und eine neue angelegt: {link}"
  fr: "L'aperçu a été supprimé. Le radar a gardé toutes les décisions lues et en a créé un nouveau : {link}"
doc_deleted:
  en: "{job}: the Google Doc was deleted and is not made again. Restore it from Drive's trash, or use the files in {place}."
  de: "{job}: Das Google-Dokument wurde gelöscht und entsteht nicht neu. Holen Sie es aus dem Papierkorb von Drive oder nehmen Sie die Dateien in {place}."
  fr: "{job} : le document Google a été supprimé et ne sera pas recréé. Restaurez-le depuis la corbeille de Drive ou utilisez les fichiers dans {place}."
doc_edited:
  en: "{job}: the letter has changed, but you edited its Google Doc, so the Doc stays as it is. The new wording is in {place}."
  de: "{job}: Der Brief hat sich geändert, aber Sie haben sein Google-Dokument bearbeitet, darum bleibt dieses, wie es ist. Der neue Wortlaut liegt in {place}."
  fr: "{job} : la lettre a changé, mais vous avez modifié son document Google, qui reste donc tel quel. Le nouveau texte est dans {place}."
