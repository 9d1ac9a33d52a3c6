# Invented, model-labelled and never tuned on. The format is that of support/template_alerts.py.
- name: engineering board
  from: Technikjobs <jobagent@technikjobs.example>
  subject: '5 neue Stellenangebote: Maschinenbau, Stuttgart'
  frame: '<table><tr><td><a href="https://nl.technikjobs.example/r/web">Im Browser öffnen</a></td></tr><tr><td><h1>Ihr Jobagent hat etwas gefunden</h1></td></tr>{cards}<tr><td><a href="https://nl.technikjobs.example/r/all">Alle Treffer anzeigen</a></td></tr><tr><td><b>Gehaltsreport 2027</b><br>Was Ingenieure heute verdienen<br><a href="https://nl.technikjobs.example/r/rep">Jetzt herunterladen</a></td></tr><tr><td>Technikjobs Verlag GmbH · Ringstraße 8 · 40210 Düsseldorf<br><a href="https://nl.technikjobs.example/r/un">Abmelden</a></td></tr></table>'
  card: '<tr><td><table><tr><td><a href="{url}"><img alt="{company}"></a></td><td><a href="{url}" style="font-weight:bold;color:#036">{title}</a><br>{company}<br><span style="color:#777">{place} | {extra}</span></td></tr></table></td></tr>'
  url: https://nl.technikjobs.example/r/{id}
  extras: [04.01.2027, Homeoffice möglich]
  jobs: [Entwicklungsingenieur Antriebe (m/w/d) | Neckar Getriebe GmbH & Co. KG | Esslingen am Neckar, Versuch und Validierung | Voltmobil | Sindelfingen, Teamleitung Konstruktion (w/m/d) | Albwerk SE | Kirchheim unter Teck, Berechnung FEM | simtec | Stuttgart, Technischer Einkauf (m/w/d) | Remstal Pumpen | Waiblingen]
- name: charity board
  from: GoodWork <jobs@goodwork.example>
  subject: Today's jobs for Programmes
  frame: '<p>Hi Robin,</p><p>Here is what came in since yesterday.</p>{cards}<p><a href="https://goodwork.example/account/alerts">Change your alert</a></p><p>GoodWork is registered in England, no. 0441122</p>'
  card: '<table><tr><td><h3><a href="{url}">{title}</a></h3></td></tr><tr><td>{company}, {place}</td></tr><tr><td>{extra}</td></tr><tr><td>Closing in 12 days</td></tr></table>'
  url: https://goodwork.example/jobs/role/{id}
  extras: ['£34,500 per year', '£28,000 - £30,000 pro rata']
  jobs: [Programme Officer | Rivers Alive | London, Head of Services | Shelterbelt Trust | Sheffield, Youth Worker | The Bridge Project | Bradford, Monitoring and Evaluation Lead | Open Harvest | Oxford, Caseworker | Refuge Point | Luton]
- name: australian government
  from: State Careers <noreply@statejobs.example>
  subject: Job alert results
  part: plain
  frame: "Hello Robin\n\n5 new jobs match your alert 'Policy'.\n\n{cards}To unsubscribe go to https://statejobs.example/alerts/unsubscribe/SECRET\n"
  card: "{title}\nOrganisation: {company}\nLocation: {place}\nWork type: Ongoing - full time\nApplications close: 24/01/2027\n{url}\n\n"
  url: https://statejobs.example/job/{id}
  jobs: [Senior Policy Officer | Department of Water | Melbourne - CBD, Ministerial Liaison | Office of the Premier | Melbourne, Principal Adviser | Coastal Authority | Geelong, Graduate Economist | Treasury | Ballarat, Records Coordinator | County Court | Bendigo]
- name: belgian board
  from: Emploiplus <alertes@emploiplus.example>
  subject: De nouveaux emplois pour vous
  frame: '<h2>Bonjour Robin</h2><p>Nous avons sélectionné ces offres.</p>{cards}<a href="https://go.emploiplus.example/c/u">Se désabonner</a>'
  card: '<div><div><a href="{url}" style="font-size:19px">{title}</a></div><div><span>{company}</span></div><div><span>{place}</span> <span>{extra}</span></div><div><a href="{url}p">Postuler</a></div></div>'
  url: https://go.emploiplus.example/c/{id}
  extras: [Temps plein, Intérim]
  jobs: [Électromécanicien (h/f/x) | Brasserie du Val | Namur, Employé(e) administratif(ve) | Mutualité Horizon | Liège, Délégué commercial | Papeteries Lambert SA | Wavre, Puéricultrice | Les Petits Pas | Mons, Aide-comptable | Fiduciaire Collin | Charleroi]
- name: nursing network
  from: ShiftNest <matches@shiftnest.example>
  subject: Robin, 5 new RN jobs near Tacoma
  frame: '<h1>New matches</h1>{cards}<h2>Refer a friend, earn $500</h2><a href="https://ablink.shiftnest.example/ls/click?upn=ref">Share your link</a><br><a href="https://ablink.shiftnest.example/ls/click?upn=un">Unsubscribe</a>'
  card: '<table><tr><td><span style="background:#efe">{extra}</span></td></tr><tr><td style="font-weight:700"><a href="{url}">{title}</a></td></tr><tr><td>{company}</td></tr><tr><td>{place}</td></tr><tr><td>3x12 Nights</td></tr><tr><td>$52-$71/hour</td></tr></table>'
  url: https://ablink.shiftnest.example/ls/click?upn={id}
  extras: [New, Sign-on bonus]
  jobs: ['Registered Nurse - Telemetry | Sound Valley Medical Center | Tacoma, WA', 'Labor & Delivery RN | St. Brigid Hospital | Puyallup, WA', 'PACU | Cascade Surgery Partners | Federal Way, WA', 'Charge Nurse, Emergency | Rainier Health | Lakewood, WA', 'Hospice Case Manager | Evergreen at Home | Gig Harbor, WA']
- name: bank career site
  from: Bank Aurelia Recruiting <no-reply@recruiting.aurelia.example>
  subject: Neue Stellen bei Bank Aurelia
  frame: '<p>Guten Tag</p><p>Zu Ihrem Job-Abo gibt es neue Ausschreibungen.</p><table>{cards}</table><p>Freundliche Grüsse<br>Human Resources</p><a href="https://karriere.aurelia.example/abo/abmelden/SECRET">Abo beenden</a>'
  card: '<tr><td><a href="{url}">{title}</a></td><td>{extra}</td><td>{place}</td></tr>'
  url: https://karriere.aurelia.example/stellen/{id}
  extras: [80-100%, 100%]
  jobs: [Kundenberater/in Firmenkunden | Bank Aurelia | Luzern, Compliance Officer | Bank Aurelia | Zug, Mitarbeiter/in Kreditverarbeitung | Bank Aurelia | Emmenbrücke, Business Analyst Zahlungsverkehr | Bank Aurelia | Luzern, Leitung Geschäftsstelle | Bank Aurelia | Willisau]
- name: spanish aggregator
  from: Empleoteca <alertas@empleoteca.example>
  subject: 5 nuevos empleos de marketing en Valencia
  frame: '<p>Hola Robin:</p>{cards}<a href="https://empleoteca.example/buscar?q=marketing">Ver todas las ofertas</a><br><a href="https://empleoteca.example/unsubscribe/SECRET">Cancelar alerta</a>'
  card: '<table><tr><td><a href="{url}"><b>{title}</b></a></td></tr><tr><td>{company} - {place}</td></tr><tr><td>Buscamos una persona con ganas de crecer para unirse a nuestro equipo y liderar...</td></tr><tr><td>hace 2 días</td></tr></table>'
  url: https://empleoteca.example/oferta/{id}
  jobs: [Especialista SEO | Naranja Digital | Valencia, Responsable de marketing | Cerámicas Turia S.L. | Manises, Community Manager | Hoteles Azahar | Gandía, Becario/a de comunicación | Fundación Albufera | Valencia, Trade Marketing | Lácteos del Este | Paterna]
- name: design digest
  from: Kerning Jobs <post@kerning.example>
  subject: New design jobs this week
  frame: '<h1>Kerning Jobs</h1><p>Five studios are looking for people.</p>{cards}<p><a href="https://kerning.example/post-a-job">Post a job for $199</a></p><a href="https://kerning.example/unsubscribe/SECRET">Unsubscribe</a>'
  card: '<p><strong>{company}</strong> is hiring a <a href="{url}">{title}</a> in {place}</p>'
  url: https://kerning.example/jobs/{id}
  jobs: [Brand Designer | Studio Halde | Copenhagen, Creative Director | Pike & Pine | Portland, Motion Designer | Loopline | London, Type Designer | Foundry Nine | Berlin, Design Engineer | Softcorner | Toronto]
- name: temp agency text
  from: Temporis Jobmail <jobmail@temporis.example>
  subject: Passende Stellen für Sie
  part: plain
  frame: "Guten Tag Robin Beispiel\n\nDiese Stellen könnten Sie interessieren:\n\n{cards}Freundliche Grüsse\nTemporis AG\n\nAbmelden: https://temporis.example/abmelden/SECRET"
  card: "=== {title} ===\n{company} | {place} | {extra}\nDetails: {url}\n\n"
  url: https://temporis.example/job/{id}
  extras: [Temporär, Festanstellung]
  jobs: [Produktionsmitarbeiter 3-Schicht | Rheintal Verpackungen | Widnau, Sanitärinstallateur EFZ | Haustechnik Graf | St. Gallen, Logistik / Stapler | Frischdienst Ost AG | Gossau SG, Gerüstbau | Höhenwerk | Arbon, Reinigungskraft 40% | Blitzblank | Herisau]
- name: graduate portal
  from: GradGate <hello@gradgate.example>
  subject: New graduate roles for you
  frame: '<p>Hey Robin,</p><p>Deadlines are coming up, so do not hang about.</p><table><tr>{cards}</tr></table><a href="https://t.gradgate.example/e/all">Browse all jobs</a><br><a href="https://t.gradgate.example/e/un">Unsubscribe</a>'
  card: '<td><div><img alt="{company} logo"></div><div style="font-weight:bold">{title}</div><div>{company}</div><div>{place}</div><div>Deadline: 31 January</div><div><a href="{url}">Find out more</a></div></td>'
  url: https://t.gradgate.example/e/{id}
  jobs: [Graduate Civil Engineer | Ashdown Consulting | Birmingham, Commercial Graduate Programme | Fernleigh Foods | Nottingham, Summer Internship 2027 | Calder Capital | London, Trainee Patent Attorney | Wren IP | Cambridge]
- name: tech matching
  from: Stackmatch <no-reply@stackmatch.example>
  subject: 4 jobs match your stack
  frame: '<h2>Your matches</h2>{cards}<a href="https://stackmatch.example/settings">Notification settings</a>'
  card: '<a href="{url}"><table><tr><td style="font-size:18px">{title}</td><td>CHF 110''000 - 135''000</td></tr><tr><td><span>{company}</span> · <span>{place}</span></td></tr><tr><td><span>Kotlin</span> <span>AWS</span> <span>Postgres</span></td></tr></table></a>'
  url: https://stackmatch.example/jobs/{id}
  jobs: [Senior Backend Engineer | Ledgerly AG | Zürich, Cloud & DevOps | Polarbyte | Bern, Fullstack Entwickler:in | Gemeindesoft | Rotkreuz, Tech Lead | Medivo | Basel]
- name: school vacancies
  from: TeachPost <alerts@teachpost.example>
  subject: Teaching vacancies in your area
  frame: '<p>Dear Robin</p><p>The following jobs were listed today.</p>{cards}<p>Regards,<br>The TeachPost team</p><a href="https://teachpost.example/subscriptions/unsubscribe/SECRET">Unsubscribe</a>'
  card: '<h3><a href="{url}">{title}</a></h3><p>{company}, {place}</p><p>Salary: MPS/UPS<br>Working pattern: Full time<br>Closing date: 25 January 2027 at 9am</p><hr>'
  url: https://teachpost.example/jobs/{id}
  jobs: [Teacher of Science | Oakfield Academy | Swindon, Deputy Headteacher | St Anne's Primary School | Chippenham, Learning Support Assistant | Downs View School | Devizes, Exams Invigilator | Kennet College | Marlborough]
- name: bare list with brackets
  from: Stellenradar <radar@stellenradar.example>
  subject: Stellenradar - 4 neue Treffer
  frame: '<p>Neue Treffer für Ihre Suche:</p><ul>{cards}</ul><a href="https://stellenradar.example/abmelden/SECRET">Abmelden</a>'
  card: '<li><a href="{url}">{title}</a> – {company} ({place})</li>'
  url: https://stellenradar.example/s/{id}
  jobs: [Sozialpädagogin 70% | Verein Anker | Basel, Schulsozialarbeit | Gemeinde Riehen | Riehen, Berufsbeistand/-beiständin | Soziale Dienste Laufental | Laufen, Gruppenleiter Wohnen | Stiftung Rebhalde | Liestal]
- name: logistics app
  from: Haulr <drivers@haulr.example>
  subject: Driving jobs near you
  frame: '<h1>Fresh jobs within 25 miles</h1>{cards}<p>Questions? Call 0800 555 0101</p><a href="https://u.haulr.example/c/un">Opt out</a>'
  card: '<table><tr><td style="color:#666">{company}</td></tr><tr><td style="font-size:20px"><b>{title}</b></td></tr><tr><td>{place} • £17.50 per hour</td></tr><tr><td><a href="{url}">View job</a></td></tr></table>'
  url: https://u.haulr.example/c/{id}
  jobs: [Class 2 Driver | Pennine Pallets | Huddersfield, Van Courier | Swiftbox | Wakefield, Transport Clerk | Aire Freight Ltd | Leeds, Night Trunker | Moorland Dairy | Skipton]
- name: webinar programme
  is_alert: false
  from: Fachforum <news@fachforum.example>
  subject: Unsere Webinare im Januar
  frame: '<h1>Jetzt Platz sichern</h1>{cards}<a href="https://l.fachforum.example/c/u">Abmelden</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><p>14.01.2027</p></div>'
  url: https://l.fachforum.example/c/{id}
  jobs: [Vom Kollegen zum Teamleiter | Akademie Nord GmbH | Hamburg, KI für Controller | Zahlenwerk | Online, Arbeitsrecht aktuell | Kanzlei Stein | Köln]
- name: hotel offers
  is_alert: false
  from: Staywell <deals@staywell.example>
  subject: New matches for your saved search
  frame: '<p>Prices have dropped for your dates.</p>{cards}<a href="https://l.staywell.example/c/u">Unsubscribe</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><p>€129 per night</p></div>'
  url: https://l.staywell.example/c/{id}
  jobs: [Junior Suite | Hotel Miramar | Lisbon, Double room with balcony | Casa Azul | Porto, Garden apartment | Quinta Velha | Sintra]
- name: profile visitors
  is_alert: false
  from: Kontaktnetz <mailrobot@kontaktnetz.example>
  subject: 3 Personen haben Ihr Profil besucht
  frame: '<p>Hallo Robin, das waren Ihre Besucher.</p>{cards}<a href="https://l.kontaktnetz.example/c/u">Abbestellen</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p></div>'
  url: https://l.kontaktnetz.example/c/{id}
  jobs: [Jana Wolf | Recruiterin bei Personal Plus GmbH | Berlin, Tim Berg | Vertriebsleiter | Bonn, Ali Kaya | Softwerk AG | Ulm]
