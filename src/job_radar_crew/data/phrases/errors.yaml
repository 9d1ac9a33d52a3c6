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
