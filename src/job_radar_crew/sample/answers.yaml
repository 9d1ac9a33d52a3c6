# The stand-in's answers, by employer. They were written for the sample's jobs, at the length that the prompts ask for.
# Labels such as C8 and A14 are the line numbers of knowledge/cv.md and of the pages.

briefing: >-
  Aaretal Energie is today's best job: load forecasts, a team to build, and in Bern. Nordlys Health follows closely.
  Helvetra and Bergland Bahnen fit too, but you have applied to both before.

jobs:
  Aaretal Energie:
    prefilter: {keep: true, promise: 3, why: ""}
    match:
      state: open
      needs:
        - {ad: A13, cv: [C34]}
        - {ad: A14, cv: [C7, C8]}
        - {ad: A15, cv: [C10, C19, C26]}
        - {ad: A16, cv: [C39, C40]}
        - {ad: A17, cv: [C26, C27]}
        - {ad: A18, cv: []}
      partly: []
      criteria: {role: met, location: met, workload: met, pay: met}
      risks: [Energy experience dates from 2015, No balancing power trading]
      reason: Has built a forecasting team and knows grid load and smart meter data.
      score: 9
    select: {verdict: letter, why: "Best fit today, and no earlier application."}
    research: {facts: [A1, A2, A3, A4], contact: Regula Imhof, contact_line: A43, asks: []}
    write:
      paragraphs:
        - >-
          Solaranlagen, Wärmepumpen und Ladestationen machen die Last in Ihrem Netz schwerer planbar [R2].
          Zugleich rüsten Sie bis 2029 alle Anschlüsse mit Smart Metern aus [R3].
          Aus diesen Daten Prognosen zu machen, auf die sich Leitstelle und Handel verlassen, ist die Aufgabe, die ich suche.
          Darum möchte ich Ihr neues Team in Bern leiten [R4].
        - >-
          Das Thema ist mir vertraut.
          Bei den Stadtwerken Seeblick habe ich Lastprognosen für den Folgetag gebaut, mit denen der Handel jeden Morgen arbeitete [C25, C26].
          Dort habe ich auch die Messdaten aus einem Pilotversuch mit 3'000 Haushalten ausgewertet [C27].
          Die Ergebnisse stellte ich dem Gemeinderat vor, und ich habe dabei gelernt, wie viel Arbeit in sauberen Messreihen steckt [C27, C29].
          Das liegt einige Jahre zurück, doch Zeitreihen haben mich nie losgelassen.
          Bei Marktfrisch entwickelte ich die Nachfrageprognose für Frischwaren in 210 Filialen [C18, C19].
        - >-
          Zuletzt habe ich bei der Aarewerk Logistik AG das Data-Science-Team von zwei auf neun Personen ausgebaut und geführt [C7, C8].
          Unsere Prognose der Paketmengen für 46 Depots senkte den Prognosefehler um 23 Prozent [C10].
          Wichtiger war mir, was daraus wurde: Mit den Depotleitungen und der Personalkommission führten wir eine neue Schichtplanung ein, und die Überstunden sanken im ersten Jahr um 17 Prozent [C11].
          Die Datenplattform habe ich in 14 Monaten auf Azure und Databricks umgestellt, ohne dass ein Tagesbericht ausfiel [C12].
        - >-
          Ein Modell nützt erst, wenn die Menschen im Betrieb ihm trauen.
          Deshalb habe ich eine monatliche Sprechstunde eingeführt, in die Disposition und Controlling ihre eigenen Fragen bringen [C16].
          Der Geschäftsleitung habe ich jedes Quartal über Ergebnisse und Risiken berichtet, in klarer Sprache und mit allen Unsicherheiten [C15].
          Zur Ehrlichkeit gehört für mich auch das Aufhören: Ein Projekt zur Routenoptimierung habe ich beendet, als der Pilotversuch keinen Gewinn zeigte [C17].
          So offen möchte ich auch mit Ihrer Leitstelle über jede Prognose sprechen.
          Was sie im Alltag braucht, lerne ich am liebsten direkt an ihrem Arbeitsplatz kennen.
        - >-
          Ich wohne in Bern und mag Aufgaben mit einer handfesten Seite, mit Zählern und den Menschen, die damit arbeiten [C2, C4].
          Mehr über mich finden Sie auf lena-vogt.example.org.
          Gerne bespreche ich mit Ihnen, welche Prognose Ihnen heute am meisten fehlt und womit das Team beginnen sollte.
    review:
      verdicts: {"1": ok, "2": ok, "3": ok, "4": ok, "5": ok, "6": ok, "7": ok, "8": ok, "9": ok, "10": ok,
        "11": ok, "12": ok, "13": ok, "14": ok, "15": ok, "16": ok, "17": ok, "18": ok, "19": ok, "20": ok,
        "21": ok, "22": ok, "23": ok}
      findings: []
    # The answer to `job-radar rewrite KEY shorter`.
    rewrite:
      paragraphs:
        - >-
          Bis 2029 rüsten Sie alle Anschlüsse mit Smart Metern aus [R3].
          Aus diesen Daten Prognosen zu machen, auf die sich Leitstelle und Handel verlassen, ist die Aufgabe, die ich suche.
        - >-
          Bei den Stadtwerken Seeblick habe ich Lastprognosen für den Folgetag gebaut, mit denen der Handel jeden Morgen arbeitete [C25, C26].
          Zuletzt habe ich bei der Aarewerk Logistik AG das Data-Science-Team von zwei auf neun Personen ausgebaut und geführt [C7, C8].
          Unsere Prognose der Paketmengen für 46 Depots senkte den Prognosefehler um 23 Prozent [C10].
          Mit den Depotleitungen und der Personalkommission führten wir darauf eine neue Schichtplanung ein, und die Überstunden sanken im ersten Jahr um 17 Prozent [C11].
        - >-
          Ein Modell nützt erst, wenn die Menschen im Betrieb ihm trauen.
          Deshalb habe ich eine monatliche Sprechstunde eingeführt, in die Disposition und Controlling ihre eigenen Fragen bringen [C16].
          Gerne höre ich, welche Fragen Ihre Leitstelle heute hat.
          Mehr über mich finden Sie auf lena-vogt.example.org.
    review of the rewrite:
      verdicts: {"1": ok, "2": ok, "3": ok, "4": ok, "5": ok, "6": ok, "7": ok, "8": ok, "9": ok, "10": ok}
      findings: []
    # The answers to `job-radar ask` and `job-radar prepare`.
    ask why:
      kind: written
      paragraphs:
        - >-
          Ich möchte Prognosen bauen, auf die sich Menschen im Betrieb verlassen.
          Solaranlagen, Wärmepumpen und Ladestationen machen die Last in Ihrem Netz schwerer planbar [R2].
          Genau solche Aufgaben mit einer handfesten Seite mag ich [C5].
          Bei den Stadtwerken Seeblick habe ich Lastprognosen für den Folgetag gebaut, mit denen der Handel jeden Morgen arbeitete [C25, C26].
          Dort habe ich auch die Messdaten aus einem Pilotversuch mit 3'000 Haushalten ausgewertet [C27].
        - >-
          Zuletzt habe ich bei der Aarewerk Logistik AG das Data-Science-Team von zwei auf neun Personen ausgebaut und geführt [C7, C8].
          Beides möchte ich bei Ihnen verbinden: ein Team aufbauen und mit ihm aus den Daten der Smart Meter etwas machen, das der Leitstelle jeden Tag hilft.
      why: ""
    ask example:
      kind: written
      paragraphs:
        - >-
          Am meisten bedeutet mir eine Prognose, die den Arbeitsalltag verändert hat.
          Bei der Aarewerk Logistik AG leitete ich die Arbeit an der Prognose der Paketmengen für 46 Depots, die den Prognosefehler um 23 Prozent senkte [C7, C10].
          Mit den Depotleitungen und der Personalkommission führten wir darauf eine neue Schichtplanung ein, und die Überstunden sanken im ersten Jahr um 17 Prozent [C11].
        - >-
          Ein Modell nützt erst, wenn die Menschen im Betrieb ihm trauen.
          Deshalb habe ich eine monatliche Sprechstunde eingeführt, in die Disposition und Controlling ihre eigenen Fragen bringen [C16].
          So möchte ich auch mit Ihrer Leitstelle arbeiten.
      why: ""
    ask_review: &passed
      verdicts: {"1": ok, "2": ok, "3": ok, "4": ok, "5": ok, "6": ok, "7": ok}
      findings: []
    prepare:
      likely:
        - {question: "Wie haben Sie Ihr letztes Team aufgebaut, und wie fördern Sie einzelne Mitarbeitende?", line: A14, cv: [C8, C23]}
        - {question: "Welches Prognosemodell haben Sie in den Betrieb gebracht, und wie haben Sie es dort überwacht?", line: A15, cv: [C10, C13, C22]}
        - {question: "Wie würden Sie unsere Datenplattform in die Cloud bringen, ohne den Betrieb zu stören?", line: A9, cv: [C12]}
        - {question: "Ihre Zeit in der Energiewirtschaft liegt Jahre zurück. Was davon können Sie heute noch nutzen?", line: A17, cv: [C26, C27, C29]}
        - {question: "Was wissen Sie über den Handel mit Regelenergie, und wie würden Sie sich einarbeiten?", line: A18, cv: []}
        - {question: "Wie haben Sie Depotleitungen und Personalkommission für die neue Schichtplanung gewonnen?", line: L13, about: Schichtplanung, cv: [C11]}
        - {question: "Woran haben Sie erkannt, dass die Routenoptimierung nichts bringt, und wie haben Sie das vertreten?", line: L18, about: Routenoptimierung, cv: [C17, C15]}
      to_ask:
        - {question: "Wo im Netz spüren Sie die schwerer planbare Last heute am stärksten?", line: R2}
        - {question: "Wie viele Smart Meter liefern schon Daten, und wer nutzt sie bisher?", line: R3}
        - {question: "Welche Stellen sind im neuen Team als Nächstes geplant?", line: R4}

  Nordlys Health:
    prefilter: {keep: true, promise: 3, why: ""}
    match:
      state: open
      needs:
        - {ad: A13, cv: [C7, C8]}
        - {ad: A14, cv: [C10, C19]}
        - {ad: A15, cv: [C13]}
        - {ad: A16, cv: [C4, C39]}
        - {ad: A17, cv: [C14]}
        - {ad: A18, cv: []}
      partly: []
      criteria: {role: met, location: met, workload: met, pay: met}
      risks: [No hospital data or FHIR, Two days a week in Zürich]
      reason: Forecasts and shift planning in production match closely; health care is new.
      score: 8
    select: {verdict: letter, why: "Strong fit, and no earlier application."}
    research:
      facts: [A1, A2, A3]
      contact: Robin Achterberg
      contact_line: A43
      asks: [{kind: question, line: A39, value: ""}]
    write:
      paragraphs:
        - >-
          Your forecasts tell ward managers how many patients to expect, and next year you will build a shift planner on them [R2, R3].
          The step from a forecast to a roster is where the numbers meet people's evenings and weekends.
          It is the part of my work that I care about most, and I would like to lead it for you.
        - >-
          At Aarewerk Logistik I built the data science team from two to nine people [C7, C8].
          Our parcel volume forecast for 46 depots cut the forecast error by 23 % [C10].
          We then introduced shift planning on top of it, together with the depot managers and the staff council, and overtime fell by 17 % in the first year [C11].
          That is the model I am proud of, because the people who had to live with it helped to shape it.
        - >-
          You ask for models that run dependably in production [A15].
          I set up a release process with MLflow, automated tests and drift alerts, and 12 models run on it today [C13].
          Earlier, at Marktfrisch, I wrote the monitoring that tells shop managers when a forecast should not be trusted [C18, C22].
          A ward manager deserves the same honesty.
          I also led the company's working group on the revised Swiss data protection act [C14].
        - >-
          A good planner has to begin on the ward, with the nurses.
          I would get to know it the way I learned retail, where I spent a week each year working in a shop to see how orders are really placed [C24].
          I still write code myself, and Python and SQL are my daily tools [C4, C39].
          I have also mentored four junior colleagues, two of whom now lead teams of their own [C23].
        - >-
          Software that is used in 35 hospitals deserves forecasts that hold on a difficult day, too [R1].
          You can find more about me at lena-vogt.example.org.
          I would be glad to hear where your planner stands today, and what the nurses make of it so far.
    # The draft's false claim: the CV says "took part". No rule can see that; the skeptic must.
    review:
      verdicts: {"1": ok, "2": ok, "3": ok, "4": ok, "5": ok, "6": ok, "7": ok, "8": ok, "9": ok, "10": ok,
        "11": ok, "12": "false", "13": ok, "14": ok, "15": ok, "16": ok, "17": ok, "18": ok, "19": ok}
      findings:
        - sentence: 12
          kind: fact
          why: Your CV says you took part in the working group, not that you led it.
          ask: Did you lead the working group on data protection?
    revise:
      replacements:
        - sentence: 12
          text: I also took part in the company's working group on the revised Swiss data protection act [C14].
    recheck: {verdicts: {"12": ok}, findings: []}
    rewrite:
      paragraphs:
        - >-
          Next year you will build a shift planner on your patient forecasts [R2, R3].
          The step from a forecast to a roster is the part of my work that I care about most, and I would like to lead it for you.
        - >-
          At Aarewerk Logistik I built the data science team from two to nine people [C7, C8].
          Our parcel volume forecast for 46 depots cut the forecast error by 23 % [C10].
          We then introduced shift planning on top of it, together with the depot managers and the staff council, and overtime fell by 17 % in the first year [C11].
        - >-
          You ask for models that run dependably in production [A15].
          I set up a release process with MLflow, automated tests and drift alerts, and 12 models run on it today [C13].
          You can find more about me at lena-vogt.example.org.
          I would be glad to hear where your planner stands today, and what the nurses make of it so far.
    review of the rewrite:
      verdicts: {"1": ok, "2": ok, "3": ok, "4": ok, "5": ok, "6": ok, "7": ok, "8": ok, "9": ok}
      findings: []
    ask why:
      kind: written
      paragraphs:
        - >-
          I want to work where a forecast changes somebody's day.
          Next year you will build a shift planner on your patient forecasts [R2, R3].
          At Aarewerk Logistik I led the work on a parcel volume forecast for 46 depots, which cut the forecast error by 23 % [C7, C10].
          We then introduced shift planning on top of it, together with the depot managers and the staff council, and overtime fell by 17 % in the first year [C11].
        - >-
          The step from a forecast to a roster is where the numbers meet people's evenings and weekends.
          I would like to take that step again, this time with nurses and ward managers, and to lead the team that makes it dependable.
      why: ""
    # As in the letter, the first draft makes a leader of a participant, and the skeptic sends it back.
    ask example:
      kind: written
      paragraphs:
        - &proud >-
          I am proudest of a forecast that changed how people work.
          At Aarewerk Logistik I led the work on a parcel volume forecast for 46 depots, which cut the forecast error by 23 % [C7, C10].
          We then introduced shift planning on top of it, together with the depot managers and the staff council, and overtime fell by 17 % in the first year [C11].
        - >-
          A model has to keep earning that trust.
          I set up a release process with MLflow, automated tests and drift alerts, and 12 models run on it today [C13].
          I also led the company's working group on the revised Swiss data protection act [C14].
      why: ""
    ask_review of the false claim:
      verdicts: {"1": ok, "2": ok, "3": ok, "4": ok, "5": ok, "6": "false"}
      findings:
        - sentence: 6
          kind: fact
          why: Your CV says you took part in the working group, not that you led it.
          ask: Did you lead the working group on data protection?
    ask again:
      kind: written
      paragraphs:
        - *proud
        - >-
          A model has to keep earning that trust.
          I set up a release process with MLflow, automated tests and drift alerts, and 12 models run on it today [C13].
          I also took part in the company's working group on the revised Swiss data protection act [C14].
      why: ""
    ask_review: *passed
    prepare:
      likely:
        - {question: "How did you grow your last team, and what would you do first with our six people?", line: A13, cv: [C8, C23]}
        - {question: "Tell us about a forecast that people relied on every day. What happened when it was wrong?", line: A14, cv: [C10, C19, C22]}
        - {question: "How does a model earn its way into production in your team?", line: A15, cv: [C13]}
        - {question: "What was your own part in the work on the revised data protection act?", line: A17, cv: [C14]}
        - {question: "What do you know of hospital data and FHIR, and how would you catch up?", line: A18, cv: []}
        - {question: "How do you know that the fall in overtime came from the new shift planning?", line: L6, about: overtime, cv: [C11]}
        - {question: "What did your weeks in a shop change about the forecast that you built?", line: L14, about: in a shop, cv: [C24, C19]}
      to_ask:
        - {question: "How much do the 35 hospitals differ in their data and in the way they plan?", line: R1}
        - {question: "When do ward managers overrule the forecast today, and do you learn of it?", line: R2}
        - {question: "What is still missing before the shift planner can run on its first ward?", line: R3}

  Helvetra Versicherungen:
    prefilter: {keep: true, promise: 3, why: ""}
    match:
      state: open
      needs:
        - {ad: A12, cv: [C34]}
        - {ad: A13, cv: [C7, C8]}
        - {ad: A14, cv: [C10, C13]}
        - {ad: A15, cv: [C39, C40]}
        - {ad: A16, cv: [C15]}
        - {ad: A17, cv: []}
      partly: []
      criteria: {role: met, location: met, workload: met, pay: not_stated}
      risks: [No insurance experience, Larger team than she has led]
      reason: Leadership, forecasting and an Azure migration fit; the industry is new.
      score: 8
    select: {verdict: hint, why: You applied for this same role in November.}
    research: {facts: [A1, A2, A3], contact: "", contact_line: "", asks: []}

  Bergland Bahnen:
    prefilter: {keep: true, promise: 3, why: ""}
    match:
      state: open
      needs:
        - {ad: A12, cv: [C34]}
        - {ad: A13, cv: [C8]}
        - {ad: A14, cv: [C10, C19]}
        - {ad: A15, cv: [C39, C40]}
        - {ad: A16, cv: [C11, C16]}
        - {ad: A17, cv: []}
      partly: []
      criteria: {role: met, location: met, workload: met, pay: met}
      risks: [Smaller team than her last, No sensor or maintenance data]
      reason: Demand forecasts and rosters in logistics carry over directly to passenger planning.
      score: 8
    select: {verdict: hint, why: "You applied there before; role and date are unknown."}
    research: {facts: [A1, A2, A3], contact: "", contact_line: "", asks: []}

  Stiftung Grünpfad:
    prefilter: {keep: true, promise: 2, why: ""}
    match:
      state: open
      needs:
        - {ad: A13, cv: [C7, C18]}
        - {ad: A14, cv: [C19]}
        - {ad: A15, cv: [C8, C23]}
        - {ad: A16, cv: [C39, C40]}
        - {ad: A18, cv: []}
        - {ad: A19, cv: [C43]}
      partly: []
      criteria: {role: met, location: met, workload: "failed: A4", pay: not_stated}
      risks: [Funded for two years only, Charity pay scale]
      reason: Fresh food forecasting fits very well, but the workload is fixed at 30 %.
      score: 7
    select: {verdict: skipped, why: A 30 % workload is far below what you want.}

  Quantenblick Labs:
    prefilter: {keep: true, promise: 2, why: ""}
    match:
      state: open
      needs:
        - {ad: A12, cv: []}
        - {ad: A13, cv: []}
        - {ad: A14, cv: []}
        - {ad: A15, cv: []}
        - {ad: A16, cv: [C8, C23]}
        - {ad: A17, cv: [C15]}
      partly: []
      criteria: {role: met, location: met, workload: met, pay: not_stated}
      risks: [Four office days in Zürich, Monthly travel abroad]
      reason: Needs a PhD, publications and deep learning for vision; the CV shows none.
      score: 3
    select: {verdict: skipped, why: A computer vision research post; the score is too low.}

  Vertriko:
    prefilter: {keep: false, promise: 0, why: A sales role}
  Marktblick:
    prefilter: {keep: false, promise: 0, why: "Junior role, no team"}
  Ostsee Reederei:
    prefilter: {keep: false, promise: 0, why: Hamburg is too far}
  Pixelhafen:
    prefilter: {keep: false, promise: 0, why: "Web development, not data"}
  Kaltluft Hosting:
    prefilter: {keep: false, promise: 0, why: Hardware maintenance}
  Sensorik Nord:
    prefilter: {keep: false, promise: 0, why: An internship}
  Holzwerk Emmental:
    prefilter: {keep: false, promise: 0, why: Part-time clerical work}
  Seehalde Pflegezentrum:
    prefilter: {keep: false, promise: 0, why: Nursing management}
  Glanzwerk:
    prefilter: {keep: false, promise: 0, why: A trainee post}
  Turbinenbau Jura:
    prefilter: {keep: false, promise: 0, why: Mechanical engineering}
  Harbour Bet:
    prefilter: {keep: false, promise: 0, why: Based in Malta}
  Prozesswerk:
    prefilter: {keep: false, promise: 0, why: "SAP consulting, too far"}
