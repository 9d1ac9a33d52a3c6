today: {en: Today, de: Heute, fr: Aujourd’hui}
jobs: {en: Jobs, de: Stellen, fr: Offres}
applications: {en: Applications, de: Bewerbungen, fr: Candidatures}
efforts: {en: Proof, de: Nachweis, fr: Preuves}
runs: {en: Runs, de: Läufe, fr: Passages}
pages: {en: Pages, de: Seiten, fr: Pages}
skip: {en: Skip to the content, de: Zum Inhalt springen, fr: Aller au contenu}

save: {en: Save, de: Speichern, fr: Enregistrer}
cancel: {en: Cancel, de: Abbrechen, fr: Annuler}
close: {en: Close, de: Ausblenden, fr: Fermer}
undo: {en: Undo, de: Rückgängig, fr: Annuler}
back: {en: Go back, de: Zurück, fr: Retour}
refresh: {en: Refresh, de: Neu laden, fr: Actualiser}
previous: {en: Previous page, de: Vorherige Seite, fr: Page précédente}
next: {en: Next page, de: Nächste Seite, fr: Page suivante}
more_pages: {en: More pages, de: Weitere Seiten, fr: Autres pages}
running: {en: The radar is at work …, de: Der Radar arbeitet …, fr: Le radar travaille…}
no_price: {en: no price, de: ohne Preis, fr: sans prix}
recorded:
  en: The answers were recorded for the sample day. No model was asked.
  de: Die Antworten wurden für den Beispieltag aufgezeichnet. Kein Modell wurde gefragt.
  fr: Les réponses ont été enregistrées pour la journée d’exemple. Aucun modèle n’a été interrogé.

# Unicode date patterns.
day: {en: "d\_MMM\_y", de: "d.\_LLL\_y", fr: "d\_MMM\_y"}
long_day: {en: "EEEE, d MMMM", de: "EEEE, d. MMMM", fr: EEEE d MMMM}

status_new: {en: Waiting, de: Wartet, fr: En attente}
status_filtered: {en: Filtered out, de: Aussortiert, fr: Écartée}
status_needs_ad: {en: Needs its ad, de: Inserat fehlt, fr: Annonce manquante}
status_expired: {en: Expired, de: Abgelaufen, fr: Expirée}
status_skipped: {en: Skipped, de: Übersprungen, fr: Passée}
status_hint: {en: Hint, de: Hinweis, fr: À signaler}
status_waitlist: {en: Waiting list, de: Warteliste, fr: Liste d’attente}
status_letter: {en: Letter ready, de: Brief bereit, fr: Lettre prête}
status_needs_you: {en: Needs you, de: Offene Punkte, fr: Points ouverts}
status_error: {en: Error, de: Fehler, fr: Erreur}
verdict_applied: {en: Applied, de: Beworben, fr: Postulé}
verdict_not_interested: {en: Not interested, de: Kein Interesse, fr: Pas intéressant}
verdict_interview: {en: Interview, de: Gespräch, fr: Entretien}
verdict_rejected: {en: Rejected, de: Absage, fr: Refus}
verdict_offer: {en: Offer, de: Zusage, fr: Proposition}

failed: {en: That did not work, de: Das hat nicht geklappt, fr: Cela n’a pas fonctionné}
not_found: {en: Nothing here, de: Hier ist nichts, fr: Rien ici}
not_found_text:
  en: This address leads to no page or job.
  de: Diese Adresse führt zu keiner Seite und keiner Stelle.
  fr: Cette adresse ne mène à aucune page ni à aucune offre.
typed:
  en: "What you typed, so that it is not lost"
  de: "Ihre Eingabe, damit sie nicht verloren geht"
  fr: "Votre saisie, pour qu’elle ne soit pas perdue"

sign_in: {en: Sign in, de: Anmelden, fr: Se connecter}
secret: {en: Secret, de: Kennwort, fr: Mot de passe}
about_secret:
  en: >-
    Open the link that job-radar serve printed, or enter your DASHBOARD_SECRET. If you have set none, the secret is in
    secrets/dashboard.secret in your radar folder. This device then stays signed in for 30 days.
  de: >-
    Öffnen Sie den Link, den job-radar serve ausgegeben hat, oder geben Sie Ihr DASHBOARD_SECRET ein. Haben Sie keines
    gesetzt, steht das Kennwort in secrets/dashboard.secret in Ihrem Radar-Ordner. Dieses Gerät bleibt dann 30 Tage angemeldet.
  fr: "Ouvrez le lien affiché par job-radar serve, ou saisissez votre DASHBOARD_SECRET. Si vous n’en avez pas défini, le mot de passe se trouve dans secrets/dashboard.secret, dans le dossier de votre radar. Cet appareil reste ensuite connecté 30 jours."
secret_wrong: {en: That is not the secret., de: Das Kennwort stimmt nicht., fr: Ce n’est pas le bon mot de passe.}
secret_locked:
  en: Too many tries. Wait a minute.
  de: Zu viele Versuche. Bitte eine Minute warten.
  fr: Trop d’essais. Attendez une minute.
sign_out: {en: Sign out, de: Abmelden, fr: Se déconnecter}
signed_in: {en: Signed in, de: Angemeldet, fr: Connexion réussie}
form_kept:
  en: "You were signed out. What you entered is kept, and can be sent once you have signed in."
  de: Sie waren abgemeldet. Ihre Eingabe bleibt erhalten und lässt sich nach der Anmeldung senden.
  fr: Votre session avait pris fin. Votre saisie est conservée et pourra être envoyée après la connexion.
form_waits:
  en: What you entered before has not been sent yet.
  de: Ihre Eingabe von vorhin ist noch nicht gesendet.
  fr: Votre saisie précédente n’a pas encore été envoyée.
send_form: {en: Send it now, de: Jetzt senden, fr: L’envoyer maintenant}
settings: {en: Settings, de: Einstellungen, fr: Réglages}
more: {en: "{n} more", de: "{n} weitere", fr: "{n} de plus"}
