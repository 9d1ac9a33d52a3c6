# Names that the fact check knows. It finds others by their shape and place. Entries are regular expressions.

# Known even in lower case, at the start of a sentence and among German nouns.
products: >-
  (?-i:Fabric) dataiku python (?-i:Java) javascript typescript kotlin scala (?-i:Rust) golang (?-i:Swift) (?-i:Ruby)
  (?-i:Rails) php perl c\+\+ c# (?-i:R) matlab fortran cobol abap vba bash powershell sql nosql html css (?-i:React)
  (?-i:Angular) (?-i:Vue) svelte node\.js django (?-i:Flask) fastapi (?-i:Spring) laravel \.net (?-i:Flutter) android
  graphql kubernetes docker terraform ansible (?-i:Puppet) (?-i:Helm) jenkins git github gitlab openshift linux unix
  (?-i:Windows) vmware citrix cisco fortinet intune azure aws gcp (?-i:Snowflake) databricks (?-i:Spark) hadoop kafka
  flink (?-i:Airflow) dbt dagster mlflow kubeflow bigquery redshift (?-i:Synapse) postgresql postgres mysql mariadb
  (?-i:Oracle) mongodb redis elasticsearch cassandra rabbitmq grafana prometheus datadog splunk (?-i:Tableau) qlik
  looker power.bi cognos alteryx knime spss stata pandas numpy scikit pytorch tensorflow keras xgboost lightgbm
  langchain (?-i:Selenium) (?-i:Cypress) (?-i:Playwright) jira (?-i:Confluence) servicenow zendesk freshdesk (?-i:Slack)
  trello (?-i:Asana) (?-i:Notion) sharepoint (?-i:Excel) (?-i:Word) powerpoint (?-i:Outlook) (?-i:Access) visio sap
  (?-i:Salesforce) hubspot pipedrive marketo mailchimp (?-i:Dynamics) navision netsuite (?-i:Workday) successfactors
  personio datev (?-i:Abacus) bexio lexware (?-i:Sage) xero quickbooks cegid silae hyperion lucanet anaplan
  (?-i:Bloomberg) avaloq finnova temenos murex odoo infor proalpha coupa ariba shopify magento wordpress drupal typo3
  semrush ahrefs matomo photoshop (?-i:Illustrator) indesign (?-i:Premiere) figma (?-i:Sketch) canva (?-i:Blender)
  (?-i:Unity) autocad revit archicad allplan vectorworks solidworks catia creo (?-i:Inventor) ansys abaqus simulink
  labview eplan tekla navisworks primavera sketchup arcgis qgis simatic codesys twincat heidenhain fanuc sinumerik
  mastercam kuka (?-i:Epic) cerner meditech systmone emis orbis kisim polypoint medifox (?-i:Opera) fidelio protel
  (?-i:Micros) amadeus moodle westlaw lexisnexis scrum kanban six.sigma kaizen itil prince2 togaf haccp (?-i:Lean)
  shopware woocommerce klaviyo (?-i:Stripe) (?-i:Intercom) (?-i:Amplitude) mixpanel (?-i:Framer) (?-i:Miro) (?-i:Canvas)
  (?-i:Blackboard) (?-i:Greenhouse) (?-i:Concur) (?-i:Maximo) teradata teamcenter (?-i:Windchill) (?-i:Procore)
  (?-i:Sentry) (?-i:Go)(?!.live)
employers: >-
  inselspital (?-i:der.Post) (?-i:Deutschen.Bahn) (?-i:La.Poste) (?-i:Royal.Mail) google microsoft amazon (?-i:Apple)
  (?-i:Meta) facebook netflix ibm intel nvidia tesla uber airbnb spotify adobe siemens bosch bmw daimler mercedes
  volkswagen audi porsche (?-i:Continental) basf (?-i:Bayer) (?-i:Allianz) telekom lufthansa zalando lidl aldi rewe
  edeka dhl commerzbank swisscom ubs credit.suisse raiffeisen postfinance migros (?-i:Coop) nestlé novartis (?-i:Roche)
  abb sbb axa helvetia (?-i:Mobiliar) hirslanden charité (?-i:Helios) asklepios fresenius deloitte pwc kpmg mckinsey
  accenture capgemini airbus renault peugeot thales safran sanofi danone carrefour decathlon auchan (?-i:Orange) sncf
  edf engie vinci bouygues accor lvmh oréal bnp tesco sainsbury barclays hsbc unilever vodafone pfizer astrazeneca ikea
  hilton marriott harvard stanford oxford cambridge sorbonne insead caritas diakonie
# A maker before a product adds no claim: "Microsoft Excel".
makers: microsoft ms adobe apache google amazon atlassian autodesk oracle siemens
# One thing under several names.
aliases:
  aws: aws amazon.web.services
  gcp: gcp google.cloud google.cloud.platform
  kubernetes: kubernetes k8s
  postgresql: postgresql postgres
  javascript: javascript js
  go: go golang
  node: node\.js nodejs (?-i:Node)
  react: react react\.js reactjs
  vue: vue vue\.js
  power_bi: power.bi powerbi
  scikit_learn: scikit.learn sklearn
  gdpr: gdpr dsgvo rgpd
  plc: plc sps
  cad: cad cao dao
  cnc: cnc commande.numérique
  efz: efz cfc
  vat: vat mwst tva ust
  gmp: gmp bpf
  eth: eth ethz eidgenössische.technische.hochschule
  epfl: epfl école.polytechnique.fédérale.de.lausanne
  fhnw: fhnw fachhochschule.nordwestschweiz
  hslu: hslu hochschule.luzern
  bfh: bfh berner.fachhochschule
  uzh: uzh universität.zürich university.of.zurich
  unil: unil université.de.lausanne university.of.lausanne
  unige: unige université.de.genève university.of.geneva
  hsg: hsg universität.st.gallen university.of.st.gallen
  tum: tum tu.münchen technische.universität.münchen technical.university.of.munich
  icu: icu intensive.care intensivstation soins.intensifs ips
  nlp: nlp natural.language.processing
  seo: seo référencement.naturel search.engine.optimisation suchmaschinenoptimierung
# Whoever names the first has used the others. Plain words.
includes:
  office: excel word powerpoint outlook
  postgresql: sql
  mysql: sql
  github: git
  gitlab: git
  typescript: javascript
  4hana: sap hana
# Capitalised, but no claim.
ordinary: >-
  DSI DRH DAF RSE QHSE HSE CSE CODIR COMEX Code GL MD PM PO SEN SEND CPD ROI OKR ICE TGV ÖV A1 A2 B1 B2 C1 C2
  muttersprach\w* LinkedIn Indeed Xing StepStone Treasury Operations Legal Compliance Engineering Product Support Audit
  i IT AI KI IA ML BI HR RH CV PDF KPI OK PS UK US USA EU UE DACH EMEA NHS KMU PME SME ETI TPE B2B B2C R&D F&E Q&A P&L
  M&A API UX UI QA QM EDV PC TV FAQ CEO CFO CTO COO GP ERP CRM SaaS ETL CI CD LKW PKW FTE ETP CDI CDD CO2 2D 3D Q1 Q2 Q3
  Q4 SLA SOP MVP OP A&E STEM MINT EHPAD EMS FH HF ICT DevOps MLOps GmbH AG SA E Mail Internet Web Cloud Online
  Homeoffice État Mr Mrs Ms Dr Frau Herr Herrn Madame Monsieur Mme M Christmas Easter Noël Black.Friday Covid Corona
  monday\w* tuesday\w* wednesday\w* thursday\w* friday\w* saturday\w* sunday\w* montag\w* dienstag\w* mittwoch\w*
  donnerstag\w* freitag\w* samstag\w* sonntag\w* swiss british european american irish scottish austrian belgian
  canadian nordic asian african schweizer europe europa north south east west go.live Spring.20\w* access.to R.&.D
  word.of word.for go.to c.level c.suite L&D LMS
# Kinds of institution, which a letter may translate: "University of Bern" is "Universität Bern".
institutions:
  university: >-
    University Universität université Uni \w*hochschule Hochschule College Polytechnic École haute.école Institut
    Institute TU FH ETH EPFL IUT Academy Akademie School \w*schule Lycée Gymnasium
  hospital: >-
    Hospital Infirmary Clinic \w*spital \w*klinik \w*klinikum \w*krankenhaus Hôpital hôpitaux Clinique CHU
    centre.hospitalier
  bank: Bank \w*bank Banque Sparkasse
  hotel: Hotel Hôtel Restaurant Brasserie Gasthof Gasthaus
  company: Groupe Firma Kanzlei Agentur Stadtwerke Stiftung
# Parts of their names that a translation adds or drops.
fillers: applied sciences technical technische technischen technology federal cantonal state teaching
# German capitalises every noun. One that looks like this is no name.
german: \w*(ung|heit|keit|schaft|tion|sion|tät|nis|ismus|ment|enz|tum|ie|en|ern|eln|chen) \w*([äöü]|sch|cht)\w* \w{13,}
