# German capitalises every noun, so the fact check needs to know an ordinary one from a name.
# The dictionary knows many names too, so these words are the ones that are never taken for one.
# The words of meanings.yaml count as well. A compound counts if it ends with a known word.

endings: >-
  ung ungen heit heiten keit keiten schaft schaften tion tionen sion sionen tät täten nis nisse nissen ismus ment mente menten ments ik iken enz anz enzen anzen ur uren ie ien ei eien
  ling tum ende enden innen erin ist isten eur eure euren ing ings ose osen yse ysen ator atoren chen lein
nouns: >-
  Schnee Regen Nebel Frost Glatteis Sturm Gegenwind Andrang Kritik Streit Abend Ablauf Abschluss Absicht Abstand Achse Akt Alltag Alter Amt Anfang Angebot Angehörige Angst Anliegen Ansatz Anspruch Antrag Antrieb Antwort Anwalt Apotheke Arbeit Archiv Argument Art Audit Aufbau Aufsicht
  Auftritt Augenmass Ausbau Ausdauer Ausland Aussage Austausch Auswahl Bahn Bank Basis Bau Baum Bedarf Beginn Begriff Behörde Beitrag Bericht Beruf Besuch Beton Bewusstsein Bezug Bilanz Bild Blech Blick Blut Boden Brand
  Brief Brücke Bühne Bund Büro Chance Charakter Code Dach Dank Dashboard Datei Debitor Demenz Denken Detail Diagnose Dialog Disziplin Dokument Draht Druck Ebene Ehrgeiz Eifer Einblick Eindruck Einfluss Eingriff Einsatz
  Eis Eisen Elan Eltern Empathie Empfang Ende Engpass Entscheid Entwurf Erfolg Ergebnis Ernst Erwachsene Export Fach Fahrt Fakten Familie Farbe Feedback Feier Fenster Fest Feuer Film Fisch Fläche Fleisch Fleiss Fluss Fokus Folge
  Form Format Fortschritt Foto Frau Freude Freund Frühling Funk Fuss Garten Gas Gebiet Geduld Gefahr Gefühl Gehör Geist Geld Gemüse Genuss Gericht Geschick Gesetz Gespräch Gespür Gewerbe Gewerk Gewicht Glas Glück Grad Grenze Griff
  Grösse Grundlage Gut Güter Hafen Halle Handel Handwerk Haut Heim Herbst Herz Hilfe Hitze Hof Höhe Holz Humor Import Impuls Inhalt Initiative Interesse Interview Jugend Kabel Kalender Kälte Kamera Kampf Kanal Karriere Karte Kasse
  Kauf Kennzahl Kern Kette Kita Klima Knie Konflikt Konstrukteur Kontakt Kontext Konto Konten Kontrolle Konzept Konzern Körper Kran Kredit Kreditor Kreis Krise Kritik Kultur Kunst Kunststoff Labor Lage Last Lauf Laune Layout Leben
  Lehre Leib Licht Liebe Liste Lob Logik Lohn Lücke Luft Lust Mail Mann Mass Massnahme Material Medien Medikament Meeting Menge Messe Metall Methode Minute Mittag Mittel Mittelstand Modul Moment Monat Montage Morgen Motor Mühe Musik Muster Mut
  Mutter Nachfrage Nachricht Nacht Nähe Name Natur Netz Neubau Neugier Niveau Norm Not Notfall Nutzen Objekt Ofen Offerte Ohr Ordnung Ort Papier Pause Pflanze Pflicht Phase Pilot Plan Politik Post Praktikum Praxis Preis Presse Probe Problem
  Profil Programm Protokoll Prototyp Prozess Publikum Pumpe Quartal Quelle Rad Rahmen Rat Raum Recherche Rede Regal Regel Reife Reihe Reise Release Reparatur Respekt Ressource Rest Rezept Risiko Risiken Rohr Rolle Route Routine Rücken Rücksicht Ruf Ruhe Runde
  Saison Schaden Schalter Schema Schiene Schlaf Schluss Schmerz Schnitt Schrank Schrift Schulter Seele Senior Sensor Serie Sicht Sinn Sitz Skizze Sommer Sorge Sorgfalt Spass Speise Spiel Spitze Sport Sprint Stab Stahl Stamm Stand Standard Start
  Stein Stil Stimme Stoff Stolz Strasse Strecke Stress Struktur Stück Stufe Stunde Suche Summe Support Tabelle Tafel Tag Takt Talent Tarif Tat Technik Telefon Tempo Termin Test Text Therapie Tiefe Tier Tisch Ton Tour Transport Trend Treue Tür
  Überblick Übergabe Übernahme Umbau Umfang Umfeld Umgang Umzug Unterlage Unterricht Unterschied Urlaub Ursache Urteil Vater Verband Verein Verfahren Vergabe Vergleich Verhalten Verkehr Verlag Versand Verstand Versuch Vertrauen Video Vielfalt Visite Vorbild
  Vorgabe Vorgehen Vorlage Vorschlag Vorschrift Vorteil Wachstum Wagen Wahl Wald Wand Wandel Ware Wärme Wechsel Wein Weise Weitblick Werkstatt Werkzeug Wesen Wettbewerb Wetter Widerstand Wille Wind Winter Wissen Woche Wort Wunsch Würde Zahn Zeichen Zeile Zelle
  Zeug Zoll Zug Zugang Zukunft Zusammenhang Zustand Zweck Zweifel Zyklus Stakeholder Startup Coach Design Commerce Content Backend Frontend Hardware Know Tool Framework Cloud Workflow Review Rollout Science Analytics Intelligence
  Photovoltaik Solar Automat Sauce Dessert Bankett Buffet Gebäck Brot Teig Fräse Säge Schraube Ventil Getriebe Aluminium Titan Kupfer Guss Diabetes Schlaganfall Säugling Laie Profi Führungskraft Fremde Dritte Hochdruck Herzblut
