# Errors that a page can show. They are raised with `said`; the terminal prints the English.
too_much:
  en: "A form holds at most 1 MB of text, a CV 10 MB and attachments 100 MB. Go back and send less."
  de: "Ein Formular fasst höchstens 1 MB Text, ein Lebenslauf 10 MB und Beilagen 100 MB. Gehen Sie zurück und senden Sie weniger."
  fr: "Un formulaire contient au plus 1 Mo de texte, un CV 10 Mo et les annexes 100 Mo. Revenez en arrière et envoyez moins."
bad_fields:
  en: "This is missing or cannot be used: {fields}. Go back and correct it."
  de: "Diese Angabe fehlt oder ist ungültig: {fields}. Gehen Sie zurück und berichtigen Sie sie."
  fr: "Cette indication manque ou n’est pas valable : {fields}. Revenez en arrière et corrigez-la."

env_line:
  en: "{path}, line {line}: write it as NAME=value, and close any quotation mark."
  de: "{path}, Zeile {line}: Schreiben Sie NAME=Wert, und schliessen Sie jedes Anführungszeichen."
  fr: "{path}, ligne {line} : écrivez NOM=valeur et fermez chaque guillemet."
env_password:
  en: "{path}, line {line}: is the # part of the password? Put the password in single quotation marks."
  de: "{path}, Zeile {line}: Gehört das # zum Passwort? Setzen Sie das Passwort in einfache Anführungszeichen."
  fr: "{path}, ligne {line} : le # fait-il partie du mot de passe ? Mettez-le entre guillemets simples."
in_checkout:
  en: "{folder} is inside the job-radar repository, from where a CV is easily published by mistake. Choose a folder outside it, such as ~/radar. For the dashboard: JOB_RADAR_HOME=~/radar job-radar serve"
  de: "{folder} liegt im Repository von job-radar, von wo ein Lebenslauf leicht versehentlich veröffentlicht wird. Starten Sie mit einem Ordner ausserhalb: JOB_RADAR_HOME=~/radar job-radar serve"
  fr: "{folder} se trouve dans le dépôt de job-radar, d’où un CV est vite publié par erreur. Démarrez avec un dossier extérieur : JOB_RADAR_HOME=~/radar job-radar serve"
holds_sample:
  en: "{folder} holds the sample applicant, whose files would stay. Choose a new folder. For the dashboard: JOB_RADAR_HOME=~/radar job-radar serve"
  de: "{folder} enthält die erfundene Bewerberin, deren Dateien bleiben würden. Starten Sie mit einem neuen Ordner: JOB_RADAR_HOME=~/radar job-radar serve"
  fr: "{folder} contient la candidate fictive, dont les fichiers resteraient. Démarrez avec un nouveau dossier : JOB_RADAR_HOME=~/radar job-radar serve"
no_imap_password:
  en: "Outlook, Hotmail and Live take no password over IMAP. Forward the alerts to another mailbox."
  de: "Outlook, Hotmail und Live nehmen über IMAP kein Passwort an. Leiten Sie die Alerts an ein anderes Postfach weiter."
  fr: "Outlook, Hotmail et Live n’acceptent pas de mot de passe par IMAP. Transférez les alertes vers une autre boîte."
empty_cv: {en: The CV cannot be empty., de: Der Lebenslauf darf nicht leer sein., fr: Le CV ne peut pas être vide.}
fact_and_ban:
  en: "“{line}” stands in both lists. Take it out of one."
  de: "„{line}“ steht in beiden Listen. Streichen Sie es aus einer."
  fr: "« {line} » figure dans les deux listes. Retirez-le de l’une."
odd_yaml:
  en: "{path} is written in a way that this form cannot change. Edit the file as text."
  de: "{path} ist so geschrieben, dass dieses Formular die Datei nicht ändern kann. Bearbeiten Sie sie als Text."
  fr: "{path} est écrit d’une façon que ce formulaire ne peut pas modifier. Modifiez le fichier comme texte."
bad_value:
  en: "This is missing, or is not in the form that is needed here."
  de: "Diese Angabe fehlt oder hat nicht die Form, die hier nötig ist."
  fr: Cette indication manque ou n’a pas la forme attendue ici.
bad_number:
  en: This should be a number within the range that is allowed here.
  de: Hier braucht es eine Zahl im erlaubten Bereich.
  fr: Il faut ici un nombre dans les limites permises.
word_range:
  en: The fewest words cannot be more than the most. Set both.
  de: Die Mindestzahl darf nicht über der Höchstzahl liegen. Setzen Sie beide.
  fr: Le minimum ne peut pas dépasser le maximum. Indiquez les deux.
own_server_model:
  en: "For your own server, name the model openai/{model}."
  de: "Für einen eigenen Server heisst das Modell openai/{model}."
  fr: "Pour votre propre serveur, nommez le modèle openai/{model}."
secret_stays:
  en: "What is saved here was given for another address, and is not sent to the new one. Enter it again, or remove it."
  de: "Was hier gespeichert ist, galt für eine andere Adresse und geht nicht an die neue. Geben Sie es nochmals ein, oder entfernen Sie es."
  fr: La valeur enregistrée valait pour une autre adresse et n’est pas envoyée à la nouvelle. Saisissez-la de nouveau ou retirez-la.
secret_fixed:
  en: "{name} comes from the server’s environment, and is not sent to a new address. Change the address there too."
  de: "{name} stammt aus der Umgebung des Servers und geht an keine neue Adresse. Ändern Sie auch die Adresse dort."
  fr: "{name} vient de l’environnement du serveur et n’est pas envoyé à une nouvelle adresse. Modifiez-y aussi l’adresse."
stale:
  en: "{file} has changed since you opened this form, so nothing was saved. Compare the values below."
  de: "{file} wurde geändert, seit Sie dieses Formular geöffnet haben. Nichts wurde gespeichert. Vergleichen Sie unten die Werte."
  fr: "{file} a changé depuis l’ouverture de ce formulaire ; rien n’a été enregistré. Comparez les valeurs ci-dessous."
attachment_exists:
  en: "There is another attachment called {name}. Remove that first, or rename this one."
  de: "Es gibt schon eine andere Beilage namens {name}. Entfernen Sie jene zuerst, oder benennen Sie diese um."
  fr: "Une autre annexe s’appelle déjà {name}. Retirez-la d’abord, ou renommez celle-ci."
attachment_unreadable:
  en: "{name} is no PDF, JPEG or PNG that can be read, or it has a password. Nothing was added."
  de: "{name} ist kein lesbares PDF, JPEG oder PNG, oder hat ein Passwort. Nichts wurde hinzugefügt."
  fr: "{name} n’est pas un PDF, JPEG ou PNG lisible, ou a un mot de passe. Rien n’a été ajouté."

one_job:
  en: "{a} and {b} are one job already."
  de: "{a} und {b} sind schon eine Stelle."
  fr: "{a} et {b} ne font déjà qu’une offre."
one_posting:
  en: "Job {key} has only one posting, so there is nothing to split."
  de: "Die Stelle {key} hat nur ein Inserat; es gibt nichts zu trennen."
  fr: "L’offre {key} n’a qu’une annonce ; il n’y a rien à séparer."
has_letter:
  en: "Job {key} has a letter already, which is never overwritten: {path}"
  de: "Die Stelle {key} hat schon einen Brief, der nie überschrieben wird: {path}"
  fr: "L’offre {key} a déjà une lettre, qui n’est jamais écrasée : {path}"
needs_example:
  en: "This question asks for an example in your own words. Give it with --tell, or --skip it."
  de: "Diese Frage braucht ein Beispiel in Ihren Worten. Geben Sie eines an, oder überspringen Sie sie."
  fr: "Cette question demande un exemple avec vos mots. Donnez-en un, ou ignorez-la."
no_skipping:
  en: "A question about a sentence cannot be skipped. Confirm, remove or correct the sentence."
  de: "Eine Frage zu einem Satz lässt sich nicht überspringen. Bestätigen, streichen oder berichtigen Sie den Satz."
  fr: "Une question sur une phrase ne peut pas être ignorée. Confirmez, retirez ou corrigez la phrase."
not_both:
  en: "Either confirm the sentence or correct it, not both."
  de: "Bestätigen oder berichtigen Sie den Satz, nicht beides."
  fr: "Confirmez la phrase ou corrigez-la, pas les deux."
no_address:
  en: "{given} is no mail address. `job-radar senders` lists the senders."
  de: "{given} ist keine Mail-Adresse."
  fr: "{given} n’est pas une adresse e-mail."
cut_off:
  en: "{path} is cut off or damaged. Save it again as UTF-8 text."
  de: "{path} ist abgeschnitten oder beschädigt. Speichern Sie die Datei nochmals als UTF-8-Text."
  fr: "{path} est tronqué ou endommagé. Enregistrez-le de nouveau en texte UTF-8."
not_text:
  en: "{path} is not plain text. Save it as UTF-8 text."
  de: "{path} ist kein reiner Text. Speichern Sie die Datei als UTF-8-Text."
  fr: "{path} n’est pas du texte brut. Enregistrez-le en texte UTF-8."
unreadable:
  en: "{path} cannot be read: {cause}."
  de: "{path} lässt sich nicht lesen: {cause}."
  fr: "{path} ne peut pas être lu : {cause}."
too_large:
  en: "{path} is larger than the limit of 10 MB. Save a smaller copy, without pictures."
  de: "{path} ist grösser als die erlaubten 10 MB. Speichern Sie eine kleinere Kopie, ohne Bilder."
  fr: "{path} dépasse la limite de 10 Mo. Enregistrez une copie plus petite, sans images."
sender_line:
  en: "{path}, line {line}: write yes or no and one address, as in `yes jobs@example.org`."
  de: "{path}, Zeile {line}: Schreiben Sie ja oder nein und eine Adresse, etwa `ja jobs@example.org`."
  fr: "{path}, ligne {line} : écrivez oui ou non et une adresse, comme `oui jobs@example.org`."
empty_fact:
  en: An empty line cannot be added to facts.md.
  de: Eine leere Zeile lässt sich nicht zu facts.md hinzufügen.
  fr: Une ligne vide ne peut pas être ajoutée à facts.md.
fact_or_ban:
  en: "{path}, line {line}: is this a fact or a ban? Move it under `{facts}` or `{bans}`."
  de: "{path}, Zeile {line}: Ist das ein Fakt oder ein Verbot? Verschieben Sie die Zeile unter `{facts}` oder `{bans}`."
  fr: "{path}, ligne {line} : est-ce un fait ou un interdit ? Déplacez la ligne sous `{facts}` ou `{bans}`."
no_cv:
  en: "There is no CV in {path}. Write it there, or import it with `job-radar init {folder} --cv FILE`."
  de: "In {path} steht kein Lebenslauf. Laden Sie ihn in den Einstellungen hoch, oder mit `job-radar init {folder} --cv FILE`."
  fr: "{path} ne contient pas de CV. Importez-le dans les réglages, ou avec `job-radar init {folder} --cv FILE`."
no_profile:
  en: "There is no {path}. Set JOB_RADAR_HOME to your radar folder, or make one with `job-radar init DIR`."
  de: "{path} fehlt. Füllen Sie in den Einstellungen Ihre Angaben aus."
  fr: "{path} manque. Saisissez vos coordonnées dans les réglages."
yaml_line:
  en: "{path}, line {line}: {problem}. Write each key once as `key: value`, with quotation marks around a value that holds a colon."
  de: "{path}, Zeile {line}, ist fehlerhaft ({problem}). Schreiben Sie jeden Schlüssel einmal als `key: value`, und einen Wert mit Doppelpunkt in Anführungszeichen."
  fr: "{path}, ligne {line}, contient une erreur ({problem}). Écrivez chaque clé une fois sous la forme `key: value`, et entre guillemets une valeur qui contient un deux-points."
not_yaml:
  en: "{path} is not YAML: {problem}."
  de: "{path} ist kein YAML ({problem})."
  fr: "{path} n’est pas du YAML ({problem})."
no_keys:
  en: "{path} should hold lines such as `name: Lena Vogt`, with a space after the colon."
  de: "{path} muss Zeilen wie `name: Lena Vogt` enthalten, mit einem Leerzeichen nach dem Doppelpunkt."
  fr: "{path} doit contenir des lignes comme `name: Lena Vogt`, avec une espace après le deux-points."
no_job:
  en: "There is no job {key}. `job-radar list` shows the keys."
  de: "Es gibt keine Stelle {key}."
  fr: "Il n’y a pas d’offre {key}."
ad_too_large:
  en: The text is larger than 5 MB. Paste only the ad.
  de: Der Text ist grösser als 5 MB. Fügen Sie nur das Inserat ein.
  fr: Le texte dépasse 5 Mo. Ne collez que l’annonce.
bad_word_template:
  en: "The template {path} cannot be used: {cause}. Mend or remove it."
  de: "Die Vorlage {path} ist nicht verwendbar: {cause}. Berichtigen oder entfernen Sie sie."
  fr: "Le modèle {path} est inutilisable : {cause}. Corrigez-le ou retirez-le."
bad_pdf_template:
  en: "The template {path} cannot be set: {cause}. Mend or remove it."
  de: "Die Vorlage {path} lässt sich nicht setzen: {cause}. Berichtigen oder entfernen Sie sie."
  fr: "Le modèle {path} ne peut pas être composé : {cause}. Corrigez-le ou retirez-le."
no_setting:
  en: "{path}: {name} is not a setting. Did you mean {meant}?"
  de: "{path}: {name} ist keine Einstellung. Meinten Sie {meant}?"
  fr: "{path} : {name} n’est pas un réglage. Vouliez-vous dire {meant} ?"
both_prices:
  en: "PRICE_INPUT and PRICE_OUTPUT count only together. Set both or neither in {path}."
  de: "PRICE_INPUT und PRICE_OUTPUT gelten nur zusammen. Setzen Sie in {path} beide oder keinen."
  fr: "PRICE_INPUT et PRICE_OUTPUT ne comptent qu’ensemble. Définissez les deux ou aucun dans {path}."
bad_setting:
  en: "{name} {reason}. Mend it in {where}."
  de: "{name} hat einen ungültigen Wert ({reason}). Berichtigen Sie ihn: {where}."
  fr: "{name} a une valeur non valable ({reason}). Corrigez-la : {where}."
cv_empty: {en: is empty., de: ist leer., fr: est vide.}
cv_format:
  en: "cannot be imported. Save the CV as PDF, DOCX, Markdown or JSON Resume."
  de: "lässt sich nicht einlesen. Speichern Sie den Lebenslauf als PDF, DOCX, Markdown oder JSON Resume."
  fr: "ne peut pas être importé. Enregistrez le CV en PDF, DOCX, Markdown ou JSON Resume."
cv_scan:
  en: "holds no text: it seems to be a scan or a picture. Give the file that it was made from, or run it through text recognition (OCR) first."
  de: "enthält keinen Text und ist wohl ein Scan oder ein Bild. Nehmen Sie die Ausgangsdatei, oder lassen Sie zuerst eine Texterkennung (OCR) darüber laufen."
  fr: "ne contient pas de texte : c’est sans doute un scan ou une image. Donnez le fichier d’origine, ou passez-le d’abord à la reconnaissance de texte (OCR)."
cv_json:
  en: "is not valid JSON: {cause}."
  de: "ist kein gültiges JSON: {cause}."
  fr: "n’est pas du JSON valable : {cause}."
cv_basics:
  en: "is not a JSON Resume: it has no `basics`. See jsonresume.org/schema."
  de: "ist kein JSON Resume: `basics` fehlt. Siehe jsonresume.org/schema."
  fr: "n’est pas un JSON Resume : `basics` manque. Voir jsonresume.org/schema."
cv_pdf:
  en: "cannot be read as a PDF: it is damaged or has a password. Export it again."
  de: "lässt sich nicht als PDF lesen: Die Datei ist beschädigt oder hat ein Passwort. Exportieren Sie sie nochmals."
  fr: "ne peut pas être lu comme PDF : il est endommagé ou a un mot de passe. Exportez-le de nouveau."
cv_pages:
  en: "has more than {most} pages. Give the CV alone, without the certificates."
  de: "hat mehr als {most} Seiten. Nehmen Sie nur den Lebenslauf, ohne Zeugnisse."
  fr: "a plus de {most} pages. Donnez le CV seul, sans les certificats."
cv_word:
  en: "cannot be read as a Word document: it is damaged, too large when unpacked, or has a password. Save it again as DOCX or PDF."
  de: "lässt sich nicht als Word-Dokument lesen: Die Datei ist beschädigt, entpackt zu gross oder hat ein Passwort. Speichern Sie sie nochmals als DOCX oder PDF."
  fr: "ne peut pas être lu comme document Word : il est endommagé, trop gros une fois décompressé ou a un mot de passe. Enregistrez-le de nouveau en DOCX ou PDF."
doubt_dates:
  en: "Dates stand apart from their entries: {found}."
  de: "Daten stehen getrennt von ihren Einträgen: {found}."
  fr: "Des dates sont séparées de leurs entrées : {found}."
doubt_signs:
  en: "The file does not say which letters some of its signs are: {found}."
  de: "Die Datei sagt bei einigen Zeichen nicht, welche Buchstaben es sind: {found}."
  fr: "Le fichier ne dit pas à quelles lettres correspondent certains signes : {found}."
doubt_words:
  en: "A second reading of the file has words that are missing here: {found}."
  de: "Eine zweite Lesung der Datei enthält Wörter, die hier fehlen: {found}."
  fr: "Une seconde lecture du fichier contient des mots qui manquent ici : {found}."
doubt_numbers:
  en: "A second reading of the file does not have these numbers: {found}."
  de: "Eine zweite Lesung der Datei enthält diese Zahlen nicht: {found}."
  fr: "Une seconde lecture du fichier ne contient pas ces nombres : {found}."
doubt_glued:
  en: "Words seem to run together: {found}."
  de: "Wörter scheinen zusammenzukleben: {found}."
  fr: "Des mots semblent collés : {found}."
doubt_columns:
  en: "Two columns seem to be mixed line by line: {found}."
  de: "Zwei Spalten scheinen zeilenweise vermischt: {found}."
  fr: "Deux colonnes semblent mêlées ligne par ligne : {found}."
doubt_unknown:
  en: "Hardly a word is in the dictionary: {found}."
  de: "Kaum ein Wort steht im Wörterbuch: {found}."
  fr: "Presque aucun mot ne figure au dictionnaire : {found}."
doubt_letters:
  en: "“{sign}” seems to stand for “{meant}”, as in {found}. Other letters may be wrong too."
  de: "„{sign}“ scheint für „{meant}“ zu stehen, wie in {found}. Auch andere Buchstaben können falsch sein."
  fr: "« {sign} » semble mis pour « {meant} », comme dans {found}. D’autres lettres peuvent être fausses."
imap_incomplete:
  en: "IMAP_HOST is set, but IMAP_USER or IMAP_PASSWORD is missing in .env."
  de: Für das Postfach fehlt der Benutzername oder das Passwort.
  fr: Il manque l’identifiant ou le mot de passe de la boîte mail.
imap_unread:
  en: "The mailbox at {host}:{port} could not be read ({cause}). No mail is lost; the next run goes on from here. If this lasts, check IMAP_HOST and IMAP_PORT (usually 993 or 143)."
  de: "Das Postfach bei {host}:{port} liess sich nicht lesen ({cause}). Keine Mail geht verloren; der nächste Lauf macht hier weiter. Hält das an, prüfen Sie Server und Port (meist 993 oder 143)."
  fr: "La boîte à {host}:{port} n’a pas pu être lue ({cause}). Aucun e-mail n’est perdu ; le prochain passage reprendra ici. Si cela dure, vérifiez le serveur et le port (993 ou 143 en général)."
imap_check_login:
  en: Check IMAP_USER and IMAP_PASSWORD; most providers want an app password (docs/mail.md)
  de: Prüfen Sie Benutzername und Passwort; die meisten Anbieter verlangen ein App-Passwort
  fr: Vérifiez l’identifiant et le mot de passe ; la plupart des fournisseurs exigent un mot de passe d’application
imap_microsoft:
  en: Microsoft accepts no passwords over IMAP; forward your alerts to another mailbox
  de: Microsoft nimmt über IMAP keine Passwörter an; leiten Sie Ihre Alerts an ein anderes Postfach weiter
  fr: Microsoft n’accepte pas de mot de passe par IMAP ; transférez vos alertes vers une autre boîte
imap_refused:
  en: "{host} refused the login. {advice}."
  de: "{host} hat die Anmeldung abgelehnt. {advice}."
  fr: "{host} a refusé la connexion. {advice}."
imap_folder:
  en: "{host} has no folder {folder}. Set IMAP_FOLDER to one of: {names}."
  de: "{host} hat keinen Ordner {folder}. Wählen Sie einen von diesen: {names}."
  fr: "{host} n’a pas de dossier {folder}. Choisissez parmi ceux-ci : {names}."
imap_plain:
  en: "{host}:{port} offers neither TLS nor STARTTLS, so the password was not sent. Check IMAP_PORT."
  de: "{host}:{port} bietet weder TLS noch STARTTLS; das Passwort wurde deshalb nicht gesendet. Prüfen Sie den Port."
  fr: "{host}:{port} n’offre ni TLS ni STARTTLS ; le mot de passe n’a donc pas été envoyé. Vérifiez le port."
imap_pem:
  en: "IMAP_CA_FILE {path} is no readable PEM certificate."
  de: "{path} ist kein lesbares PEM-Zertifikat."
  fr: "{path} n’est pas un certificat PEM lisible."
imap_check_host:
  en: "Check IMAP_HOST; for a server of your own, name its certificate in IMAP_CA_FILE."
  de: Prüfen Sie den Server; für einen eigenen geben Sie seine Zertifikatsdatei an.
  fr: "Vérifiez le serveur ; pour le vôtre, indiquez son fichier de certificat."
imap_bridge:
  en: "For Proton Mail Bridge, set IMAP_HOST={host}, export its TLS certificates under Advanced settings, and name cert.pem in IMAP_CA_FILE."
  de: "Für die Proton Mail Bridge tragen Sie {host} als Server ein, exportieren in ihren erweiterten Einstellungen die TLS-Zertifikate und geben cert.pem als Zertifikatsdatei an."
  fr: "Pour Proton Mail Bridge, indiquez {host} comme serveur, exportez ses certificats TLS dans ses réglages avancés et donnez cert.pem comme fichier de certificat."
push_failed:
  en: "The push was not delivered ({cause}). Check NOTIFY_URL and the network."
  de: "Die Nachricht wurde nicht zugestellt ({cause}). Prüfen Sie die Push-Adresse und das Netz."
  fr: "La notification n’a pas été remise ({cause}). Vérifiez l’adresse et le réseau."
push_address:
  en: "NOTIFY_URL is no Apprise address. It looks like ntfys://ntfy.sh/TOPIC (docs/server.md)."
  de: "Die Push-Adresse ist keine Apprise-Adresse. Eine solche sieht so aus: ntfys://ntfy.sh/THEMA."
  fr: "L’adresse de notification n’est pas une adresse Apprise. Elle ressemble à ntfys://ntfy.sh/SUJET."
push_sent: {en: a test message was sent, de: Eine Testnachricht wurde gesendet., fr: Un message de test a été envoyé.}
trial_passed:
  en: "{model} judged a sample ad in {seconds} s."
  de: "{model} hat ein Beispielinserat in {seconds} s bewertet."
  fr: "{model} a évalué une annonce d’exemple en {seconds} s."
trial_failed:
  en: "{model} could not judge a sample ad. {cause}"
  de: "{model} konnte ein Beispielinserat nicht bewerten. {cause}"
  fr: "{model} n’a pas pu évaluer une annonce d’exemple. {cause}"
trial_local:
  en: "It is a local server, and counts as free."
  de: Es ist ein lokaler Server und gilt als kostenlos.
  fr: "C’est un serveur local, considéré comme gratuit."
of_file: {en: "{path} {fault}", de: "{path} {fault}", fr: "{path} {fault}"}
profile_fault:
  en: "{path}: {fault}"
  de: "{path} enthält einen Fehler, den Sie in den Einstellungen berichtigen können: {fault}"
  fr: "{path} contient une erreur, que vous pouvez corriger dans les réglages : {fault}"
imap_certificate:
  en: "The certificate of {host} cannot be trusted ({cause}), so the password was not sent. {advice}"
  de: "Das Zertifikat von {host} ist nicht vertrauenswürdig ({cause}); das Passwort wurde deshalb nicht gesendet. {advice}"
  fr: "Le certificat de {host} n’est pas fiable ({cause}) ; le mot de passe n’a donc pas été envoyé. {advice}"
imap_holds:
  en: "{folder} at {host} holds {count} mails"
  de: "{folder} bei {host} enthält {count} Mails"
  fr: "{folder} sur {host} contient {count} e-mails"
imap_holds_one:
  en: "{folder} at {host} holds 1 mail"
  de: "{folder} bei {host} enthält 1 Mail"
  fr: "{folder} sur {host} contient 1 e-mail"

model_busy:
  en: "{model} stays busy however slowly it is asked ({cause}). The jobs stay due."
  de: "{model} bleibt überlastet, so langsam es auch gefragt wird ({cause}). Die Stellen bleiben vorgemerkt."
  fr: "{model} reste surchargé, même interrogé lentement ({cause}). Les offres restent en attente."
model_waits:
  en: "{model} asks to wait {seconds} s ({cause}). The jobs stay due."
  de: "{model} verlangt {seconds} s Wartezeit ({cause}). Die Stellen bleiben vorgemerkt."
  fr: "{model} demande d’attendre {seconds} s ({cause}). Les offres restent en attente."
model_advice:
  en: The jobs stay due. `job-radar doctor` tests the model.
  de: Die Stellen bleiben vorgemerkt. In den Einstellungen können Sie das Modell testen.
  fr: Les offres restent en attente. Vous pouvez tester le modèle dans les réglages.
model_fails:
  en: "The model failed {count} times in a row, last with: {cause}. {advice}"
  de: "Das Modell ist {count}-mal hintereinander gescheitert, zuletzt mit: {cause}. {advice}"
  fr: "Le modèle a échoué {count} fois de suite, en dernier avec : {cause}. {advice}"
tokens_spent:
  en: "Today's budget of {cap} tokens for a model without a known price is spent ({tokens} so far). The other jobs wait for tomorrow, or raise DAILY_TOKENS."
  de: "Das heutige Budget von {cap} Tokens für ein Modell ohne bekannten Preis ist aufgebraucht (bisher {tokens}). Die übrigen Stellen warten bis morgen, oder Sie erhöhen DAILY_TOKENS."
  fr: "Le budget du jour de {cap} tokens pour un modèle sans prix connu est épuisé ({tokens} jusqu’ici). Les autres offres attendent demain, ou augmentez DAILY_TOKENS."
model_key:
  en: "The key for {model} was refused ({cause}). Mend API_KEY or the provider's own variable in .env."
  de: "Der Schlüssel für {model} wurde abgelehnt ({cause}). Berichtigen Sie API_KEY in den Einstellungen oder in .env."
  fr: "La clé de {model} a été refusée ({cause}). Corrigez API_KEY dans les réglages ou dans .env."
model_credit:
  en: "The account behind {model} has no credit left ({cause}). Top it up."
  de: "Das Konto hinter {model} hat kein Guthaben mehr ({cause}). Laden Sie es auf."
  fr: "Le compte de {model} n’a plus de crédit ({cause}). Rechargez-le."
model_quota:
  en: "Today's quota for {model} is used up ({cause}). The other jobs wait for tomorrow."
  de: "Das heutige Kontingent für {model} ist aufgebraucht ({cause}). Die übrigen Stellen warten bis morgen."
  fr: "Le quota du jour de {model} est épuisé ({cause}). Les autres offres attendent demain."
model_setting:
  en: "{model} cannot be used as it is set ({cause}). Check MODEL, BASE_URL and REASONING in .env."
  de: "{model} lässt sich so nicht verwenden ({cause}). Prüfen Sie Modell und Adresse in den Einstellungen, und REASONING in .env."
  fr: "{model} est inutilisable ainsi ({cause}). Vérifiez le modèle et l’adresse dans les réglages, et REASONING dans .env."
model_tools:
  en: "{model} cannot call tools, as a manager must ({cause}). Set PROCESS=sequential, or MODEL_MANAGER."
  de: "{model} kann keine Werkzeuge aufrufen, wie ein Manager es muss ({cause}). Setzen Sie PROCESS=sequential oder MODEL_MANAGER."
  fr: "{model} ne peut pas appeler d’outils, comme le doit un manager ({cause}). Définissez PROCESS=sequential ou MODEL_MANAGER."
model_policy:
  en: "Every provider of {model} may keep your data ({cause}). Choose another, or set ALLOW_DATA_COLLECTION."
  de: "Jeder Anbieter von {model} darf Ihre Daten behalten ({cause}). Wählen Sie ein anderes Modell, oder setzen Sie ALLOW_DATA_COLLECTION."
  fr: "Chaque fournisseur de {model} peut conserver vos données ({cause}). Choisissez un autre modèle ou définissez ALLOW_DATA_COLLECTION."
budget_spent:
  en: "Today's budget of ${budget} is spent: ${spent} so far, and the next call could pass it. The other jobs wait for tomorrow, or raise DAILY_BUDGET_USD.{note}"
  de: "Das heutige Budget von ${budget} ist aufgebraucht: bisher ${spent}, und der nächste Aufruf könnte es überschreiten. Die übrigen Stellen warten bis morgen, oder Sie erhöhen den Höchstbetrag in den Einstellungen.{note}"
  fr: "Le budget du jour de {budget} $ est épuisé : {spent} $ jusqu’ici, et le prochain appel pourrait le dépasser. Les autres offres attendent demain, ou augmentez le montant dans les réglages.{note}"
