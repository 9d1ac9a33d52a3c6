# The fields of the settings, by their key in profile.yaml or their variable.
text: {en: Text, de: Text, fr: Texte}
name: {en: Name, de: Name, fr: Nom}
address: {en: Postal address, de: Postadresse, fr: Adresse postale}
email: {en: E-mail address, de: E-Mail-Adresse, fr: Adresse e-mail}
phone: {en: Phone, de: Telefon, fr: Téléphone}
website: {en: Your website, de: Ihre Website, fr: Votre site web}
about_website:
  en: "If you give one, every letter names it."
  de: "Wenn Sie eine angeben, nennt sie jeder Brief."
  fr: "Si vous en indiquez un, chaque lettre le mentionne."
country: {en: Country, de: Land, fr: Pays}
about_country:
  en: "Its name, or two letters such as CH or DE."
  de: Der Name oder zwei Buchstaben wie CH oder DE.
  fr: "Son nom, ou deux lettres comme CH ou FR."
language: {en: Language, de: Sprache, fr: Langue}
about_language:
  en: "Of these pages, reasons and pushes. A letter is written in the language of its ad."
  de: "Für diese Seiten, Begründungen und Nachrichten. Ein Brief entsteht in der Sprache seines Inserats."
  fr: "Pour ces pages, les motifs et les notifications. Une lettre est rédigée dans la langue de son annonce."
salary_expectation: {en: Salary expectation, de: Gehaltsvorstellung, fr: Prétentions salariales}
about_salary_expectation:
  en: This and the start date go into a letter only when the ad asks.
  de: "Sie und der Eintritt stehen nur im Brief, wenn das Inserat danach fragt."
  fr: "Comme la date d’entrée, elles ne figurent dans une lettre que si l’annonce les demande."
start_date: {en: Start date, de: Eintritt, fr: Date d’entrée}
efforts_monthly_target: {en: Efforts a month, de: Bemühungen pro Monat, fr: Démarches par mois}
about_efforts_monthly_target:
  en: As agreed with the unemployment office; 0 for no target.
  de: Wie mit dem Amt vereinbart; 0 heisst kein Ziel.
  fr: Selon l’accord avec l’office de l’emploi ; 0 pour aucun objectif.
efforts_number: {en: AHV or customer number, de: AHV- oder Kundennummer, fr: Numéro AVS ou de client}
about_efforts_number:
  en: For the proof. No model sees it.
  de: Für den Nachweis. Kein Modell sieht sie.
  fr: Pour les preuves. Aucun modèle ne le voit.
efforts_remind_after_days: {en: Days until a reminder, de: Tage bis zur Erinnerung, fr: Jours avant un rappel}

roles: {en: Roles, de: Rollen, fr: Postes}
about_roles:
  en: "One a line, as an ad would name it."
  de: "Eine pro Zeile, so wie ein Inserat sie nennt."
  fr: "Un par ligne, tel qu’une annonce le nommerait."
places: {en: Places, de: Orte, fr: Lieux}
about_places:
  en: "One a line, such as Bern or remote."
  de: "Einer pro Zeile, etwa Bern oder remote."
  fr: "Un par ligne, par exemple Lausanne ou télétravail."
workload: {en: Workload, de: Pensum, fr: Taux d’activité}
about_workload: {en: Such as 80 to 100 %., de: Etwa 80 bis 100 %., fr: Par exemple 80 à 100 %.}
pay: {en: Least pay, de: Mindestgehalt, fr: Salaire minimum}
about_pay:
  en: Such as CHF 90000 a year. It never goes into a letter.
  de: Etwa CHF 90000 im Jahr. Es steht nie in einem Brief.
  fr: Par exemple CHF 90000 par an. Il ne figure jamais dans une lettre.
exclude: {en: Words that rule a title out, de: "Wörter, die einen Titel ausschliessen", fr: Mots qui excluent un titre}
criteria: {en: What every job must meet, de: Was jede Stelle erfüllen muss, fr: Ce que chaque offre doit remplir}
about_criteria:
  en: "Short names, one a line. Explain your own under Criteria."
  de: "Kurze Namen, einer pro Zeile. Eigene erklären Sie unter Kriterien."
  fr: "Des noms courts, un par ligne. Expliquez les vôtres sous Critères."
rules_min_score: {en: Least score for a letter, de: Mindestpunktzahl für einen Brief, fr: Note minimale pour une lettre}
about_rules_min_score: {en: From 0 to 10., de: Von 0 bis 10., fr: De 0 à 10.}
rules_letters_per_day: {en: Letters a day, de: Briefe pro Tag, fr: Lettres par jour}
rules_matches_per_day: {en: Jobs scored a day, de: Bewertete Stellen pro Tag, fr: Offres évaluées par jour}
rules_months_between_applications:
  en: Months before applying to an employer again
  de: Monate bis zur nächsten Bewerbung bei derselben Firma
  fr: Mois avant de repostuler chez un employeur
rules_min_words: {en: Fewest words in a letter, de: Mindestzahl Wörter im Brief, fr: Nombre minimal de mots}
rules_max_words: {en: Most words in a letter, de: Höchstzahl Wörter im Brief, fr: Nombre maximal de mots}

facts: {en: Facts, de: Fakten, fr: Faits}
about_facts:
  en: One a line. Letters may cite them like your CV.
  de: Einer pro Zeile. Briefe dürfen sie wie Ihren Lebenslauf zitieren.
  fr: Un par ligne. Les lettres peuvent les citer comme votre CV.
bans: {en: Never claim, de: Nie behaupten, fr: À ne jamais affirmer}
about_bans:
  en: One a line. No letter may say this.
  de: Eines pro Zeile. Kein Brief darf das sagen.
  fr: Un par ligne. Aucune lettre ne peut le dire.

url:
  en: "Address, beginning with https://"
  de: "Adresse, beginnend mit https://"
  fr: "Adresse, commençant par https://"
feed_name: {en: "Its name, if you like", de: "Name, wenn Sie mögen", fr: "Son nom, si vous voulez"}
include:
  en: Only titles with one of these words
  de: Nur Titel mit einem dieser Wörter
  fr: Seulement les titres avec l’un de ces mots

MODEL: {en: Model, de: Modell, fr: Modèle}
about_MODEL:
  en: "Provider and model, such as openrouter/deepseek/deepseek-v4.1-flash, or ollama/NAME on your own machine."
  de: "Anbieter und Modell, etwa openrouter/deepseek/deepseek-v4.1-flash, oder ollama/NAME auf dem eigenen Rechner."
  fr: "Fournisseur et modèle, par exemple openrouter/deepseek/deepseek-v4.1-flash, ou ollama/NOM sur votre machine."
API_KEY: {en: API key, de: API-Schlüssel, fr: Clé d’API}
about_API_KEY:
  en: From your account with the provider. Your own server may need none.
  de: Aus Ihrem Konto beim Anbieter. Ein eigener Server braucht oft keinen.
  fr: Elle vient de votre compte chez le fournisseur. Votre propre serveur peut s’en passer.
BASE_URL: {en: Address of your own server, de: Adresse des eigenen Servers, fr: Adresse de votre propre serveur}
about_BASE_URL:
  en: "Only if you run one. It begins with http:// or https://."
  de: "Nur wenn Sie einen betreiben. Sie beginnt mit http:// oder https://."
  fr: "Seulement si vous en avez un. Elle commence par http:// ou https://."
DAILY_BUDGET_USD:
  en: "Most to spend a day, in US dollars"
  de: "Höchstbetrag pro Tag, in US-Dollar"
  fr: "Dépense maximale par jour, en dollars US"
MODEL_SKEPTIC: {en: The skeptic’s model, de: Modell des Skeptikers, fr: Modèle du sceptique}
about_MODEL_SKEPTIC:
  en: It reviews each letter. One from another family than the writer finds more.
  de: Er prüft jeden Brief. Ein Modell aus einer anderen Familie findet mehr.
  fr: Il relit chaque lettre. Un modèle d’une autre famille trouve davantage.
API_KEY_SKEPTIC: {en: The skeptic’s key, de: Schlüssel des Skeptikers, fr: Clé du sceptique}
about_API_KEY_SKEPTIC:
  en: Only if it is with another provider.
  de: Nur bei einem anderen Anbieter.
  fr: Seulement chez un autre fournisseur.
IMAP_USER: {en: Mail address or user name, de: Mail-Adresse oder Benutzername, fr: Adresse e-mail ou identifiant}
IMAP_PASSWORD: {en: Password, de: Passwort, fr: Mot de passe}
about_IMAP_PASSWORD:
  en: "Most providers want an app password, which you make in your mail account."
  de: "Die meisten Anbieter verlangen ein App-Passwort, das Sie in Ihrem Mail-Konto erstellen."
  fr: "La plupart des fournisseurs exigent un mot de passe d’application, à créer dans votre compte."
IMAP_HOST: {en: IMAP server, de: IMAP-Server, fr: Serveur IMAP}
about_IMAP_HOST:
  en: "If you leave it empty, it is taken from the mail address."
  de: "Bleibt er leer, wird er aus der Mail-Adresse abgeleitet."
  fr: "S’il reste vide, il est déduit de l’adresse e-mail."
IMAP_FOLDER: {en: Folder, de: Ordner, fr: Dossier}
IMAP_PORT: {en: Port, de: Port, fr: Port}
IMAP_CA_FILE: {en: Certificate file, de: Zertifikatsdatei, fr: Fichier de certificat}
about_IMAP_CA_FILE:
  en: "Its path on the radar’s machine, for a server that signed its own."
  de: "Ihr Pfad auf dem Rechner des Radars, für einen Server mit selbst signiertem Zertifikat."
  fr: "Son chemin sur la machine du radar, pour un serveur au certificat autosigné."
NOTIFY_URL: {en: Push address, de: Push-Adresse, fr: Adresse de notification}
about_NOTIFY_URL:
  en: "Subscribe to a long random topic in the ntfy app, and enter ntfys://ntfy.sh/TOPIC. Any Apprise address works."
  de: "Abonnieren Sie in der App ntfy ein langes, zufälliges Thema und geben Sie ntfys://ntfy.sh/THEMA ein. Jede Apprise-Adresse geht."
  fr: "Abonnez-vous à un long sujet aléatoire dans l’application ntfy et saisissez ntfys://ntfy.sh/SUJET. Toute adresse Apprise convient."
RUN_AT: {en: Time of day, de: Uhrzeit, fr: Heure}
about_RUN_AT:
  en: By the clock of the radar’s machine.
  de: "Nach der Uhr des Rechners, auf dem der Radar läuft."
  fr: Selon l’horloge de la machine du radar.

withhold: {en: Keep from every model, de: Vor jedem Modell verbergen, fr: À cacher à tout modèle}
about_withhold:
  en: "Street, phone, mail address, birth date and ID numbers are taken out for you. Check that below, and list what else should go, one to a line."
  de: "Strasse, Telefon, E-Mail, Geburtsdatum und Ausweisnummern werden für Sie entfernt. Prüfen Sie das unten und nennen Sie Weiteres, je eines pro Zeile."
  fr: "La rue, le téléphone, l’e-mail, la date de naissance et les numéros d’identité sont retirés pour vous. Vérifiez-le ci-dessous et indiquez le reste, un élément par ligne."

notice_period: {en: Notice period, de: Kündigungsfrist, fr: Délai de congé}
about_notice_period:
  en: "This, the permit and the links answer a form’s questions word for word. No model sees them."
  de: "Frist, Bewilligung und Links beantworten Fragen eines Formulars wörtlich. Kein Modell sieht sie."
  fr: "Le délai, le permis et les liens répondent mot pour mot aux questions d’un formulaire. Aucun modèle ne les voit."
work_permit: {en: Work permit, de: Arbeitsbewilligung, fr: Permis de travail}
links: {en: Links to your profiles, de: Links zu Ihren Profilen, fr: Liens vers vos profils}
