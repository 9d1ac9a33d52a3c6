- task: prefilter
  company: "Sensorik Nord AG"
  reply: |-
    ```json
    {
      "jobs": [
        {
          "job": "2e2aa7",
          "keep": false,
          "promise": 0,
          "why": "Internship, not a lead role"
        },
        {
          "job": "6018a1",
          "keep": false,
          "promise": 0,
          "why": "Junior role"
        },
        {
          "job": "6072f6",
          "keep": false,
          "promise": 0,
          "why": "Mechanical engineering, not data"
        }
      ]
    }
    ```
  meant: |-
    {"jobs":[{"job":"2e2aa7","keep":false,"promise":0,"why":"Internship, not a lead role"},{"job":"6018a1","keep":false,"promise":0,"why":"Junior role"},{"job":"6072f6","keep":false,"promise":0,"why":"Mechanical engineering, not data"}]}
- task: prefilter
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {"jobs":[{"job":"f956f5","keep":true,"promise":3,"why":""},{"job":"be832f","keep":true,"promise":3,"why":""},{"job":"bd3236","keep":true,"promise":3,"why":""}]}
    ```
  meant: |-
    {"jobs":[{"job":"f956f5","keep":true,"promise":3,"why":""},{"job":"be832f","keep":true,"promise":3,"why":""},{"job":"bd3236","keep":true,"promise":3,"why":""}]}
- task: prefilter
  company: "Bergland Bahnen AG"
  reply: |-
    Here is the sorted list of jobs:

    {"jobs": [{"job": "f8db8d", "keep": true, "promise": 3, "why": ""}, {"job": "f6f0e9", "keep": false, "promise": 0, "why": "Located in Malta"}, {"job": "136f77", "keep": false, "promise": 0, "why": "Nursing, not data"}]}

    Note: I kept the Data Science Lead in Thun because Thun is about 20 minutes from Bern by train.
  meant: |-
    {"jobs":[{"job":"f8db8d","keep":true,"promise":3,"why":""},{"job":"f6f0e9","keep":false,"promise":0,"why":"Located in Malta"},{"job":"136f77","keep":false,"promise":0,"why":"Nursing, not data"}]}
- task: prefilter
  company: "Kaltluft Hosting AG"
  reply: |-
    Thought: I now can give a great answer
    Final Answer: {"jobs":[{"job":"53ce14","keep":false,"promise":0,"why":"Technician role, too far"},{"job":"0aacbf","keep":false,"promise":0,"why":"Clerical role"},{"job":"f3a073","keep":false,"promise":0,"why":"Sales role"}]}
  meant: |-
    {"jobs":[{"job":"53ce14","keep":false,"promise":0,"why":"Technician role, too far"},{"job":"0aacbf","keep":false,"promise":0,"why":"Clerical role"},{"job":"f3a073","keep":false,"promise":0,"why":"Sales role"}]}
- task: prefilter
  company: "Nordlys Health AG"
  reply: |-
    <think>
    Okay, three jobs. 94440c is Machine Learning Lead in Zürich, a wanted role in a wanted place, so promise 3. 9db4ef is Head of AI Research, related, so 2. ccc024 is in Hamburg, which is ruled out.

    The format is {"jobs":[{"job":string,"keep":boolean,"promise":0..3,"why":string}]}. Why must be empty if kept.
    </think>

    {"jobs":[{"job":"94440c","keep":true,"promise":3,"why":""},{"job":"9db4ef","keep":true,"promise":2,"why":""},{"job":"ccc024","keep":false,"promise":0,"why":"Hamburg is too far"}]}
  meant: |-
    {"jobs":[{"job":"94440c","keep":true,"promise":3,"why":""},{"job":"9db4ef","keep":true,"promise":2,"why":""},{"job":"ccc024","keep":false,"promise":0,"why":"Hamburg is too far"}]}
- task: prefilter
  company: "Glanzwerk AG"
  reply: |-
    [{"job": "a47c66", "keep": false, "promise": 0, "why": "Trainee position"}, {"job": "7ebde6", "keep": false, "promise": 0, "why": "Frontend, not data leadership"}, {"job": "2b768c", "keep": false, "promise": 0, "why": "SAP consulting, too far"}]
  meant: |-
    {"jobs":[{"job":"a47c66","keep":false,"promise":0,"why":"Trainee position"},{"job":"7ebde6","keep":false,"promise":0,"why":"Frontend, not data leadership"},{"job":"2b768c","keep":false,"promise":0,"why":"SAP consulting, too far"}]}
- task: prefilter
  company: "Bergland Bahnen AG"
  reply: |-
    {"jobs": [{"key": "f8db8d", "keep": true, "promise": 3, "why": ""}, {"key": "f6f0e9", "keep": false, "promise": 0, "why": "Located in Malta"}, {"key": "136f77", "keep": false, "promise": 0, "why": "Nursing, not data"}]}
  meant: |-
    {"jobs":[{"job":"f8db8d","keep":true,"promise":3,"why":""},{"job":"f6f0e9","keep":false,"promise":0,"why":"Located in Malta"},{"job":"136f77","keep":false,"promise":0,"why":"Nursing, not data"}]}
- task: prefilter
  company: "Aaretal Energie AG"
  reply: |-
    {"jobs":[{"job":"f956f5","keep":true,"promise":3},{"job":"be832f","keep":true,"promise":3},{"job":"bd3236","keep":true,"promise":3}]}
  meant: |-
    {"jobs":[{"job":"f956f5","keep":true,"promise":3,"why":""},{"job":"be832f","keep":true,"promise":3,"why":""},{"job":"bd3236","keep":true,"promise":3,"why":""}]}
- task: prefilter
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "jobs": [
        {
          "job": "94440c",
          "keep": true,
          "promise": 3,
          "why": null
        },
        {
          "job": "9db4ef",
          "keep": true,
          "promise": 2,
          "why": null
        },
        {
          "job": "ccc024",
          "keep": false,
          "promise": 0,
          "why": "Hamburg is too far"
        }
      ]
    }
    ```
  meant: |-
    {"jobs":[{"job":"94440c","keep":true,"promise":3,"why":""},{"job":"9db4ef","keep":true,"promise":2,"why":""},{"job":"ccc024","keep":false,"promise":0,"why":"Hamburg is too far"}]}
- task: prefilter
  company: "Sensorik Nord AG"
  reply: |-
    {"jobs":[{"job":"2e2aa7","keep":false,"promise":0,"why":"Internship, not a lead role"},{"job":"6018a1","keep":false,"promise":0,"why":"Junior role"},{"job":"6072f6","keep":false,"promise":0,"why":"Mechanical engineering, not data"}]
  meant: |-
    {"jobs":[{"job":"2e2aa7","keep":false,"promise":0,"why":"Internship, not a lead role"},{"job":"6018a1","keep":false,"promise":0,"why":"Junior role"},{"job":"6072f6","keep":false,"promise":0,"why":"Mechanical engineering, not data"}]}
- task: prefilter
  company: "Kaltluft Hosting AG"
  reply: |-
    {"jobs":[{"job":"53ce14","keep":false,"promise":0,"why":"Technician role, too far"}]}
    {"jobs":[{"job":"0aacbf","keep":false,"promise":0,"why":"Clerical role"}]}
    {"jobs":[{"job":"f3a073","keep":false,"promise":0,"why":"Sales role"}]}
  meant: |-
    {"jobs":[{"job":"53ce14","keep":false,"promise":0,"why":"Technician role, too far"},{"job":"0aacbf","keep":false,"promise":0,"why":"Clerical role"},{"job":"f3a073","keep":false,"promise":0,"why":"Sales role"}]}
- task: prefilter
  company: "Bergland Bahnen AG"
  reply: |-
    {"jobs": [{"job": "f8db8d", "keep": True, "promise": 3, "why": ""}, {"job": "f6f0e9", "keep": False, "promise": 0, "why": "Located in Malta"}, {"job": "136f77", "keep": False, "promise": 0, "why": "Nursing, not data"}]}
  meant: |-
    {"jobs":[{"job":"f8db8d","keep":true,"promise":3,"why":""},{"job":"f6f0e9","keep":false,"promise":0,"why":"Located in Malta"},{"job":"136f77","keep":false,"promise":0,"why":"Nursing, not data"}]}
- task: prefilter
  company: "Nordlys Health AG"
  reply: |-
    {"jobs":[{"job":"94440c","keep":true,"promise":"3","why":""},{"job":"9db4ef","keep":true,"promise":"2","why":""},{"job":"ccc024","keep":false,"promise":"0","why":"Hamburg is too far"}]}
  meant: |-
    {"jobs":[{"job":"94440c","keep":true,"promise":3,"why":""},{"job":"9db4ef","keep":true,"promise":2,"why":""},{"job":"ccc024","keep":false,"promise":0,"why":"Hamburg is too far"}]}
- task: prefilter
  company: "Glanzwerk AG"
  reply: |-
    ```json
    {
      "jobs": [
        {
          "job": "a47c66",
          "keep": false,
          "promise": 0,
          "why": "Trainee position"
        },
        {
          "job": "7ebde6",
          "keep": false,
          "promise": 0,
          "why": "Frontend, not data leadership"
        },
        {
          "job": "2b768c",
          "keep": false,
          "promise": 0,
          "why": "SAP consulting, too far"
        },
      ]
    }
    ```
  meant: |-
    {"jobs":[{"job":"a47c66","keep":false,"promise":0,"why":"Trainee position"},{"job":"7ebde6","keep":false,"promise":0,"why":"Frontend, not data leadership"},{"job":"2b768c","keep":false,"promise":0,"why":"SAP consulting, too far"}]}
- task: prefilter
  company: "Sensorik Nord AG"
  reply: |-
    Based on the applicant's criteria, none of these jobs fit.

    ```json
    {
      "jobs": [
        {
          "job": "2e2aa7",
          "title": "Machine Learning Intern",
          "keep": false,
          "promise": 0,
          "why": "Internship, not a lead role"
        },
        {
          "job": "6018a1",
          "title": "Junior Data Analyst",
          "keep": false,
          "promise": 0,
          "why": "Junior role"
        },
        {
          "job": "6072f6",
          "title": "Lead Mechanical Engineer",
          "keep": false,
          "promise": 0,
          "why": "Mechanical engineering, not data"
        }
      ]
    }
    ```
  meant: |-
    {"jobs":[{"job":"2e2aa7","keep":false,"promise":0,"why":"Internship, not a lead role"},{"job":"6018a1","keep":false,"promise":0,"why":"Junior role"},{"job":"6072f6","keep":false,"promise":0,"why":"Mechanical engineering, not data"}]}
- task: prefilter
  company: "Bergland Bahnen AG"
  reply: |-
    {"jobs": [{"job": "Data Science Lead", "keep": true, "promise": 3, "why": ""}, {"job": "Analytics Lead", "keep": false, "promise": 0, "why": "Located in Malta"}, {"job": "Leiter:in Pflege", "keep": false, "promise": 0, "why": "Nursing, not data"}]}
  meant: |-
    {"jobs":[{"job":"f8db8d","keep":true,"promise":3,"why":""},{"job":"f6f0e9","keep":false,"promise":0,"why":"Located in Malta"},{"job":"136f77","keep":false,"promise":0,"why":"Nursing, not data"}]}
- task: prefilter
  company: "Nordlys Health AG"
  reply: |-
    {"jobs":[{"job":"94440c","keep":true,"promise":3,"why":""},{"job":"9db4ef","keep":true,"promise":2,"why":""},{"job":"ccc024","keep":
  meant: null
- task: prefilter
  company: "Kaltluft Hosting AG"
  reply: |-
    {"jobs":[{"job":string,"keep":boolean,"promise":0..3,"why":string},…]}
  meant: null
- task: prefilter
  company: "Aaretal Energie AG"
  reply: |-
    {"jobs":[{"job":"f956f5","keep":true,"promise":3,"why":""}]}
  meant: null
- task: prefilter
  company: "Glanzwerk AG"
  reply: |-
    <think>
    Okay, let me go through the jobs. The first is Marketing Analytics Trainee in Zug. It has analytics in the title, but it is a trainee post. The rule says when unsure, keep it. Is Zug within 75 minutes of Bern? Bern to Zürich is 56 minutes, and Zürich to Zug about 25. Wait, via Luzern it might be quicker. Let me check again. Bern to Luzern is
  meant: null
- task: match
  company: "Helvetra Versicherungen AG"
  reply: |-
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A12",
          "cv": ["C34"]
        },
        {
          "ad": "A13",
          "cv": ["C7", "C8"]
        },
        {
          "ad": "A14",
          "cv": ["C10", "C13"]
        },
        {
          "ad": "A15",
          "cv": ["C39", "C40"]
        },
        {
          "ad": "A16",
          "cv": ["C15", "C17"]
        },
        {
          "ad": "A17",
          "cv": []
        }
      ],
      "partly": [],
      "criteria": {
        "role": "met",
        "location": "met",
        "workload": "met",
        "pay": "not_stated"
      },
      "risks": [
        "No insurance experience",
        "Larger team than she has led"
      ],
      "reason": "Leadership, forecasting and Azure migration fit well, but insurance is new to her.",
      "score": 8
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C13"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C15","C17"]},{"ad":"A17","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No insurance experience","Larger team than she has led"],"reason":"Leadership, forecasting and Azure migration fit well, but insurance is new to her.","score":8}
- task: match
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40"]},{"ad":"A17","cv":["C26","C27"]},{"ad":"A18","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met"},"risks":["Energy experience dates from 2015","No balancing energy trading"],"reason":"Has led a forecasting team and knows grid load and smart meter data.","score":9}
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40"]},{"ad":"A17","cv":["C26","C27"]},{"ad":"A18","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met"},"risks":["Energy experience dates from 2015","No balancing energy trading"],"reason":"Has led a forecasting team and knows grid load and smart meter data.","score":9}
- task: match
  company: "Quantenblick Labs AG"
  reply: |-
    ```
    {
      "state": "open",
      "needs": [
        {
          "ad": "A12",
          "cv": []
        },
        {
          "ad": "A13",
          "cv": []
        },
        {
          "ad": "A14",
          "cv": []
        },
        {
          "ad": "A15",
          "cv": []
        },
        {
          "ad": "A16",
          "cv": ["C8", "C23"]
        },
        {
          "ad": "A17",
          "cv": ["C15"]
        }
      ],
      "partly": ["A17"],
      "criteria": {
        "role": "failed: A5",
        "location": "met",
        "workload": "met",
        "pay": "not_stated"
      },
      "risks": [
        "No PhD or publications",
        "No deep learning or vision experience"
      ],
      "reason": "Computer vision research role; the CV shows forecasting and team leadership only.",
      "score": 3
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":[]},{"ad":"A13","cv":[]},{"ad":"A14","cv":[]},{"ad":"A15","cv":[]},{"ad":"A16","cv":["C8","C23"]},{"ad":"A17","cv":["C15"]}],"partly":["A17"],"criteria":{"role":"failed: A5","location":"met","workload":"met","pay":"not_stated"},"risks":["No PhD or publications","No deep learning or vision experience"],"reason":"Computer vision research role; the CV shows forecasting and team leadership only.","score":3}
- task: match
  company: "Bergland Bahnen AG"
  reply: |-
    Here is my assessment of the job:

    {
      "state": "open",
      "needs": [
        {
          "ad": "A12",
          "cv": ["C34"]
        },
        {
          "ad": "A13",
          "cv": ["C7", "C8"]
        },
        {
          "ad": "A14",
          "cv": ["C10", "C19"]
        },
        {
          "ad": "A15",
          "cv": ["C39", "C40"]
        },
        {
          "ad": "A16",
          "cv": ["C11", "C16"]
        },
        {
          "ad": "A17",
          "cv": ["C27"]
        }
      ],
      "partly": ["A17"],
      "criteria": {
        "role": "met",
        "location": "met"
      },
      "risks": [
        "No vehicle sensor data experience",
        "Smaller team than before"
      ],
      "reason": "Demand forecasting and shift planning in logistics transfer directly to passenger transport.",
      "score": 9
    }
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}
- task: match
  company: "Stiftung Grünpfad"
  reply: |-
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A13",
          "cv": ["C7", "C18"]
        },
        {
          "ad": "A14",
          "cv": ["C19"]
        },
        {
          "ad": "A15",
          "cv": ["C8", "C23"]
        },
        {
          "ad": "A16",
          "cv": ["C28", "C39"]
        },
        {
          "ad": "A18",
          "cv": []
        },
        {
          "ad": "A19",
          "cv": ["C43"]
        }
      ],
      "partly": [],
      "criteria": {
        "role": "met",
        "location": "met",
        "pay": "not_stated"
      },
      "risks": [
        "Workload fixed at 30 %",
        "Funded for two years only"
      ],
      "reason": "Fresh food forecasting fits very well, but the workload is far too low.",
      "score": 7
    }
    ```

    **Explanation:**
    - **Needs:** The fresh food forecast (C19) directly proves A14. Nothing in the CV covers A18.
    - **Criteria:** Workload is already settled, so it is left out. The ad gives no pay figure.
    - **Score:** 7, a good fit on skills.
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C18"]},{"ad":"A14","cv":["C19"]},{"ad":"A15","cv":["C8","C23"]},{"ad":"A16","cv":["C28","C39"]},{"ad":"A18","cv":[]},{"ad":"A19","cv":["C43"]}],"partly":[],"criteria":{"role":"met","location":"met","pay":"not_stated"},"risks":["Workload fixed at 30 %","Funded for two years only"],"reason":"Fresh food forecasting fits very well, but the workload is far too low.","score":7}
- task: match
  company: "Nordlys Health AG"
  reply: |-
    <think>
    Let me map the requirements. A13 leadership: C7, C8. A14 forecasts: C10, C19. A15: C13. A16: C4, C39. A17: only a working group, so partly. A18: nothing, so {"ad":"A18","cv":[]}.

    Pay and workload are settled, so criteria is {"role":"met","location":"met"}. Score 8.
    </think>

    {"state": "open", "needs": [{"ad": "A13", "cv": ["C7", "C8"]}, {"ad": "A14", "cv": ["C10", "C19"]}, {"ad": "A15", "cv": ["C13"]}, {"ad": "A16", "cv": ["C4", "C39"]}, {"ad": "A17", "cv": ["C14"]}, {"ad": "A18", "cv": []}], "partly": ["A17"], "criteria": {"role": "met", "location": "met"}, "risks": ["No hospital data or FHIR experience", "Limited data protection exposure"], "reason": "Strong match on leadership, forecasting and production models; healthcare is new.", "score": 8}
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C13"]},{"ad":"A16","cv":["C4","C39"]},{"ad":"A17","cv":["C14"]},{"ad":"A18","cv":[]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No hospital data or FHIR experience","Limited data protection exposure"],"reason":"Strong match on leadership, forecasting and production models; healthcare is new.","score":8}
- task: match
  company: "Aaretal Energie AG"
  reply: |-
    Thought: I now can give a great answer

    Final Answer:
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A13",
          "cv": ["C34"]
        },
        {
          "ad": "A14",
          "cv": ["C7", "C8"]
        },
        {
          "ad": "A15",
          "cv": ["C10", "C13", "C26"]
        },
        {
          "ad": "A16",
          "cv": ["C39", "C40"]
        },
        {
          "ad": "A17",
          "cv": ["C26", "C27"]
        },
        {
          "ad": "A18",
          "cv": []
        }
      ],
      "partly": [],
      "criteria": {
        "role": "met",
        "location": "met"
      },
      "risks": [
        "Energy experience dates from 2015",
        "No balancing energy trading"
      ],
      "reason": "Has led a forecasting team and knows grid load and smart meter data.",
      "score": 9
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40"]},{"ad":"A17","cv":["C26","C27"]},{"ad":"A18","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met"},"risks":["Energy experience dates from 2015","No balancing energy trading"],"reason":"Has led a forecasting team and knows grid load and smart meter data.","score":9}
- task: match
  company: "Helvetra Versicherungen AG"
  reply: |-
    <output task="match" job="be832f">
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C13"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C15","C17"]},{"ad":"A17","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No insurance experience","Larger team than she has led"],"reason":"Leadership, forecasting and Azure migration fit well, but insurance is new to her.","score":8}
    </output>
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C13"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C15","C17"]},{"ad":"A17","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No insurance experience","Larger team than she has led"],"reason":"Leadership, forecasting and Azure migration fit well, but insurance is new to her.","score":8}
- task: match
  company: "Bergland Bahnen AG"
  reply: |-
    <output task="match" job="f8db8d">
    {"state": "open", "needs": [{"ad": "A12", "cv": ["C34"]}, {"ad": "A13", "cv": ["C7", "C8"]}, {"ad": "A14", "cv": ["C10", "C19"]}, {"ad": "A15", "cv": ["C39", "C40"]}, {"ad": "A16", "cv": ["C11", "C16"]}, {"ad": "A17", "cv": ["C27"]}], "partly": ["A17"], "criteria": {"role": "met", "location": "met"}, "risks": ["No vehicle sensor data experience", "Smaller team than before"], "reason": "Demand forecasting and shift planning in logistics transfer directly to passenger transport.", "score": 9}
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}
- task: match
  company: "Nordlys Health AG"
  reply: |-
    {"jobs":[{"job":"94440c","state":"open","needs":[{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C13"]},{"ad":"A16","cv":["C4","C39"]},{"ad":"A17","cv":["C14"]},{"ad":"A18","cv":[]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No hospital data or FHIR experience","Limited data protection exposure"],"reason":"Strong match on leadership, forecasting and production models; healthcare is new.","score":8}]}
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C13"]},{"ad":"A16","cv":["C4","C39"]},{"ad":"A17","cv":["C14"]},{"ad":"A18","cv":[]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No hospital data or FHIR experience","Limited data protection exposure"],"reason":"Strong match on leadership, forecasting and production models; healthcare is new.","score":8}
- task: match
  company: "Quantenblick Labs AG"
  reply: |-
    ```json
    {
      "title": "Head of AI Research",
      "company": "Quantenblick Labs AG",
      "place": "Zürich",
      "state": "open",
      "needs": [
        {
          "ad": "A12",
          "cv": []
        },
        {
          "ad": "A13",
          "cv": []
        },
        {
          "ad": "A14",
          "cv": []
        },
        {
          "ad": "A15",
          "cv": []
        },
        {
          "ad": "A16",
          "cv": ["C8", "C23"]
        },
        {
          "ad": "A17",
          "cv": ["C15"]
        }
      ],
      "partly": ["A17"],
      "criteria": {
        "role": "met",
        "location": "met",
        "workload": "met",
        "pay": "not_stated"
      },
      "risks": [
        "No PhD or publications",
        "No deep learning or vision experience"
      ],
      "reason": "Computer vision research role; the CV shows forecasting and team leadership only.",
      "score": 3
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":[]},{"ad":"A13","cv":[]},{"ad":"A14","cv":[]},{"ad":"A15","cv":[]},{"ad":"A16","cv":["C8","C23"]},{"ad":"A17","cv":["C15"]}],"partly":["A17"],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No PhD or publications","No deep learning or vision experience"],"reason":"Computer vision research role; the CV shows forecasting and team leadership only.","score":3}
- task: match
  company: "Helvetra Versicherungen AG"
  reply: |-
    {"state": "open", "needs": [{"ad": "A12", "cv": ["C34"]}, {"ad": "A13", "cv": ["C7", "C8"]}, {"ad": "A14", "cv": ["C10", "C13"]}, {"ad": "A15", "cv": ["C39", "C40"]}, {"ad": "A16", "cv": ["C15", "C17"]}, {"ad": "A17", "cv": []}], "partly": [], "criteria": {"role": "met", "location": "met", "workload": "met", "pay": "not_stated"}, "risks": ["No insurance experience", "Larger team than she has led"], "reason": "Leadership, forecasting and Azure migration fit well, but insurance is new to her.", "score": "8"}
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C13"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C15","C17"]},{"ad":"A17","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No insurance experience","Larger team than she has led"],"reason":"Leadership, forecasting and Azure migration fit well, but insurance is new to her.","score":8}
- task: match
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A13",
          "cv": ["C7", "C8"]  // Over six years leading a team
        },
        {
          "ad": "A14",
          "cv": ["C10", "C19"]
        },
        {
          "ad": "A15",
          "cv": ["C13"]
        },
        {
          "ad": "A16",
          "cv": ["C4", "C39"]
        },
        {
          "ad": "A17",
          "cv": ["C14"]  // Working group only
        },
        {
          "ad": "A18",
          "cv": []  // No hospital data in the CV
        }
      ],
      "partly": ["A17"],
      "criteria": {
        "role": "met",
        "location": "met"
      },
      "risks": [
        "No hospital data or FHIR experience",
        "Limited data protection exposure"
      ],
      "reason": "Strong match on leadership, forecasting and production models; healthcare is new.",
      "score": 8
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C13"]},{"ad":"A16","cv":["C4","C39"]},{"ad":"A17","cv":["C14"]},{"ad":"A18","cv":[]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No hospital data or FHIR experience","Limited data protection exposure"],"reason":"Strong match on leadership, forecasting and production models; healthcare is new.","score":8}
- task: match
  company: "Aaretal Energie AG"
  reply: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40"]},{"ad":"A17","cv":["C26","C27"]},{"ad":"A18","cv":[]],"partly":[],"criteria":{"role":"met","location":"met"},"risks":["Energy experience dates from 2015","No balancing energy trading"],"reason":"Has led a forecasting team and knows grid load and smart meter data.","score":9}
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40"]},{"ad":"A17","cv":["C26","C27"]},{"ad":"A18","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met"},"risks":["Energy experience dates from 2015","No balancing energy trading"],"reason":"Has led a forecasting team and knows grid load and smart meter data.","score":9}
- task: match
  company: "Bergland Bahnen AG"
  reply: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}}
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}
- task: match
  company: "Helvetra Versicherungen AG"
  reply: |-
    {"state": "open", "needs": [{"ad": "A12", "cv": ["C34"]}, {"ad": "A13", "cv": ["C7", "C8"]}, {"ad": "A14", "cv": ["C10", "C13"]}, {"ad": "A15", "cv": ["C39", "C40"]}, {"ad": "A16", "cv": ["C15", "C17"]}, {"ad": "A17", "cv": []}], "partly": [], "criteria": {"role": "met", "location": "met", "workload": "met", "pay": "not stated"}, "risks": ["No insurance experience", "Larger team than she has led"], "reason": "Leadership, forecasting and Azure migration fit well, but insurance is new to her.", "score": 8}
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C13"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C15","C17"]},{"ad":"A17","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No insurance experience","Larger team than she has led"],"reason":"Leadership, forecasting and Azure migration fit well, but insurance is new to her.","score":8}
- task: match
  company: "Stiftung Grünpfad"
  reply: |-
    {"state": "open", "needs": [{"ad": "A13", "cv": "C7, C18"}, {"ad": "A14", "cv": "C19"}, {"ad": "A15", "cv": "C8, C23"}, {"ad": "A16", "cv": "C28, C39"}, {"ad": "A18", "cv": ""}, {"ad": "A19", "cv": "C43"}], "partly": [], "criteria": {"role": "met", "location": "met", "pay": "not_stated"}, "risks": ["Workload fixed at 30 %", "Funded for two years only"], "reason": "Fresh food forecasting fits very well, but the workload is far too low.", "score": 7}
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C18"]},{"ad":"A14","cv":["C19"]},{"ad":"A15","cv":["C8","C23"]},{"ad":"A16","cv":["C28","C39"]},{"ad":"A18","cv":[]},{"ad":"A19","cv":["C43"]}],"partly":[],"criteria":{"role":"met","location":"met","pay":"not_stated"},"risks":["Workload fixed at 30 %","Funded for two years only"],"reason":"Fresh food forecasting fits very well, but the workload is far too low.","score":7}
- task: match
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A13 At least four years of leading a data science or machine learning team.",
          "cv": ["C7", "C8"]
        },
        {
          "ad": "A14 Deep experience with time series forecasts that people rely on every day.",
          "cv": ["C10", "C19"]
        },
        {
          "ad": "A15 A record of running models in production, with tests, monitoring and a sound release process.",
          "cv": ["C13"]
        },
        {
          "ad": "A16 Fluent Python and SQL, and the wish to keep writing some of the code yourself.",
          "cv": ["C4", "C39"]
        },
        {
          "ad": "A17 A working knowledge of data protection law in Switzerland or the European Union.",
          "cv": ["C14"]
        },
        {
          "ad": "A18 Experience with hospital data and standards such as FHIR is a plus.",
          "cv": []
        }
      ],
      "partly": ["A17"],
      "criteria": {
        "role": "met",
        "location": "met"
      },
      "risks": [
        "No hospital data or FHIR experience",
        "Limited data protection exposure"
      ],
      "reason": "Strong match on leadership, forecasting and production models; healthcare is new.",
      "score": 8
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C13"]},{"ad":"A16","cv":["C4","C39"]},{"ad":"A17","cv":["C14"]},{"ad":"A18","cv":[]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No hospital data or FHIR experience","Limited data protection exposure"],"reason":"Strong match on leadership, forecasting and production models; healthcare is new.","score":8}
- task: match
  company: "Bergland Bahnen AG"
  reply: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":[{"ad":"A17","cv":["C27"]}],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}
- task: match
  company: "Aaretal Energie AG"
  reply: |-
    {"state": "open", "needs": [{"ad": "A13", "cv": ["C34"]}, {"ad": "A14", "cv": ["C7", "C8"]}, {"ad": "A15", "cv": ["C10", "C13", "C26"]}, {"ad": "A16", "cv": ["C39", "C40"]}, {"ad": "A17", "cv": ["C26", "C27"]}, {"ad": "A18", "cv": []}], "criteria": {"role": "met", "location": "met"}, "risks": ["Energy experience dates from 2015", "No balancing energy trading"], "reason": "Has led a forecasting team and knows grid load and smart meter data.", "score": 9}
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40"]},{"ad":"A17","cv":["C26","C27"]},{"ad":"A18","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met"},"risks":["Energy experience dates from 2015","No balancing energy trading"],"reason":"Has led a forecasting team and knows grid load and smart meter data.","score":9}
- task: match
  company: "Helvetra Versicherungen AG"
  reply: |-
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A12",
          "cv": ["C34"]
        },
        {
          "ad": "A13",
          "cv": ["C7", "C8"]
        },
        {
          "ad": "A14",
          "cv": ["C10", "C13"]
        },
        {
          "ad": "A15",
          "cv": ["C39", "C40"]
        },
        {
          "ad": "A16",
          "cv": ["C15", "C17"]
        },
        {
          "ad": "A17",
          "cv": []
        }
      ],
      "partly": [],
      "criteria": {
        "role": "met",
        "location": "met: A3",
        "workload": "met: A3",
        "pay": "not_stated"
      },
      "risks": [
        "No insurance experience",
        "Larger team than she has led"
      ],
      "reason": "Leadership, forecasting and Azure migration fit well, but insurance is new to her.",
      "score": 8
    }
    ```
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C13"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C15","C17"]},{"ad":"A17","cv":[]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No insurance experience","Larger team than she has led"],"reason":"Leadership, forecasting and Azure migration fit well, but insurance is new to her.","score":8}
- task: match
  company: "Stiftung Grünpfad"
  reply: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C18"]},{"ad":"A14","cv":["C19"]},{"ad":"A15","cv":["C8","C23"]},{"ad":"A16","cv":["C28","C39"]},{"ad":"A18","cv":[]},{"ad":"A19","cv":["C43"]}],"partly":[],"criteria":{"role":"met","location":"met","workload":"failed: A21","pay":"not_stated"},"risks":["Workload fixed at 30 %","Funded for two years only"],"reason":"Fresh food forecasting fits very well, but the workload is far too low.","score":7}
  meant: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C7","C18"]},{"ad":"A14","cv":["C19"]},{"ad":"A15","cv":["C8","C23"]},{"ad":"A16","cv":["C28","C39"]},{"ad":"A18","cv":[]},{"ad":"A19","cv":["C43"]}],"partly":[],"criteria":{"role":"met","location":"met","pay":"not_stated"},"risks":["Workload fixed at 30 %","Funded for two years only"],"reason":"Fresh food forecasting fits very well, but the workload is far too low.","score":7}
- task: match
  company: "Quantenblick Labs AG"
  reply: |-
    {"state":"open","needs":[{"ad":"A12","cv":[]},{"ad":"A13","cv":[]},{"ad":"A14","cv":[]},{"ad":"A15","cv":[]},{"ad":"A16","cv":["C8","C23"]},{"ad":"A17","cv":["C15"]}],"partly":["A17"],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated","risks":["No PhD or publications","No deep learning or vision experience"],"reason":"Computer vision research role; the CV shows forecasting and team leadership only.","score":3}}
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":[]},{"ad":"A13","cv":[]},{"ad":"A14","cv":[]},{"ad":"A15","cv":[]},{"ad":"A16","cv":["C8","C23"]},{"ad":"A17","cv":["C15"]}],"partly":["A17"],"criteria":{"role":"met","location":"met","workload":"met","pay":"not_stated"},"risks":["No PhD or publications","No deep learning or vision experience"],"reason":"Computer vision research role; the CV shows forecasting and team leadership only.","score":3}
- task: match
  company: "Bergland Bahnen AG"
  reply: |-
    **State:** open

    **Needs:**
    - A12: C34
    - A13: C7, C8
    - A14: C10, C19
    - A15: C39, C40
    - A16: C11, C16
    - A17: C27

    **Partly:** A17

    **Criteria:**
    - role: met
    - location: met

    **Risks:**
    - No vehicle sensor data experience
    - Smaller team than before

    **Reason:** Demand forecasting and shift planning in logistics transfer directly to passenger transport.

    **Score:** 9/10
  meant: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":9}
- task: match
  company: "Helvetra Versicherungen AG"
  reply: |-
    ```json
    {
      "state": "open",
      "needs": [
        {
          "ad": "A12",
          "cv": ["C34"]
        },
        {
          "ad": "A13",
          "cv": ["C7", "C8"]
        },
        {
          "ad": "A14",
          "cv": ["C10", "C13"]
        },
        {
          "ad": "A15",
          "cv": ["C39", "C40"]
        },
        {
          "ad": "A16",
          "cv": ["C15", "C17"]
        },
        {
          "ad": "A17",
          "cv": []
        }
      ],
      "partly": [],
      "criteria": {
        "role": "met",
        "location": "met",
        "workload": "met",
        "pay": "not_stated"
      },
      "risks": [
        "No insurance experience",
        "Larger team than she has led"
      ],
      "reason": "Leadership, forecasting and
  meant: null
- task: match
  company: "Aaretal Energie AG"
  reply: |-
    {"state":"open","needs":[{"ad":"A13","cv":["C34"]},{"ad":"A14","cv":["C7","C8"]},{"ad":"A15","cv":["C10","C13","C26"]},{"ad":"A16","cv":["C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C39","C40","C
  meant: null
- task: match
  company: "Nordlys Health AG"
  reply: |-
    {"state": "open", "needs": [{"ad": "A13", "cv": ["C7", "C8"]}, {"ad": "A14", "cv": ["C10", "C19"]}, {"ad": "A15", "cv": ["C13"]}, {"ad": "A16", "cv": ["C4", "C39"]}, {"ad": "A17", "cv": ["C14"]}, {"ad": "A18", "cv": []}], "partly": ["A17"], "criteria": {"role": "met", "location": "met"}, "risks": ["No hospital data or FHIR experience", "Limited data protection exposure"], "reason": "Strong match on leadership, forecasting and production models; healthcare is new."}
  meant: null
- task: match
  company: "Stiftung Grünpfad"
  reply: |-
    {"keep":true}
  meant: null
- task: match
  company: "Quantenblick Labs AG"
  reply: |-
    Lena Vogt is an experienced data science leader, but this role focuses on computer vision research. She has led a team of nine and presented to the board, yet her CV shows no PhD, publications or deep learning work. The location in Zürich is suitable.

    Would you like me to provide this assessment in JSON format?
  meant: null
- task: match
  company: "Bergland Bahnen AG"
  reply: |-
    {"state":"open","needs":[{"ad":"A12","cv":["C34"]},{"ad":"A13","cv":["C7","C8"]},{"ad":"A14","cv":["C10","C19"]},{"ad":"A15","cv":["C39","C40"]},{"ad":"A16","cv":["C11","C16"]},{"ad":"A17","cv":["C27"]}],"partly":["A17"],"criteria":{"role":"met","location":"met"},"risks":["No vehicle sensor data experience","Smaller team than before"],"reason":"Demand forecasting and shift planning in logistics transfer directly to passenger transport.","score":0..10}
  meant: null
- task: research
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "facts": ["A1", "A2", "A3", "A4"],
      "contact": "Robin Achterberg",
      "contact_line": "A43",
      "asks": [
        {
          "kind": "question",
          "line": "A39",
          "value": "tells us about a model you are proud of"
        },
        {
          "kind": "short",
          "line": "A39",
          "value": "a short letter"
        }
      ]
    }
    ```
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a model you are proud of"},{"kind":"short","line":"A39","value":"a short letter"}]}
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    Here is the information about Aaretal Energie AG:

    ```json
    {
      "facts": ["A1", "A2", "A3", "A4"],
      "contact": "Regula Imhof",
      "contact_line": "A43",
      "asks": []
    }
    ```

    The ad gives no specific instructions to applicants, so "asks" is empty.
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
- task: research
  company: "Nordlys Health AG"
  reply: |-
    <output task="research" job="94440c">
    {"facts":["A1","A2","A3","A4"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a model you are proud of"},{"kind":"short","line":"A39","value":"a short letter"}]}
    </output>
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a model you are proud of"},{"kind":"short","line":"A39","value":"a short letter"}]}
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    {"facts": ["A1", "A2", "A3", "A4"], "contact": "Regula Imhof", "contact_line": "A43", "asks": null}
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
- task: research
  company: "Nordlys Health AG"
  reply: |-
    {"facts": ["A1: Nordlys Health makes planning software that is used in 35 hospitals in Switzerland and Austria.", "A2: Our forecasts tell ward managers how many patients to expect, so that beds and nurses are there when needed.", "A3: Next year we will launch a shift planner that builds on these forecasts."], "contact": "Robin Achterberg", "contact_line": "A43", "asks": [{"kind": "question", "line": "A39", "value": "tells us about a model you are proud of"}, {"kind": "short", "line": "A39", "value": "a short letter"}]}
  meant: |-
    {"facts":["A1","A2","A3"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a model you are proud of"},{"kind":"short","line":"A39","value":"a short letter"}]}
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    The contact is named in A43, Frau Regula Imhof, and I need to drop "Frau". A1 to A4 say what the company does and plans. There are no asks.
    </think>

    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
- task: research
  company: "Nordlys Health AG"
  reply: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a model you are proud of"},{"kind":"short","line":"A39","value":"a short letter"}}
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a model you are proud of"},{"kind":"short","line":"A39","value":"a short letter"}]}
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {
      "f956f5": {
        "facts": ["A1", "A2", "A3", "A4"],
        "contact": "Regula Imhof",
        "contact_line": "A43",
        "asks": []
      }
    }
    ```
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    {"facts":[A1,A2,A3,A4],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    {"facts": ["A1", "A2", "A3", "A4"], "contact": "Regula Imhof", "contact_line": "A43 Ihre Unterlagen und Fragen nimmt Frau Regula Imhof, Leiterin Personal, gerne entgegen.", "asks": []}
  meant: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Regula Imhof","contact_line":"A43","asks":[]}
- task: research
  company: "Nordlys Health AG"
  reply: |-
    {"facts":["A1","A2","A3","A4"],"contact":"Robin Achterberg","contact_line":"A43","asks":[{"kind":"question","line":"A39","value":"tells us about a
  meant: null
- task: research
  company: "Aaretal Energie AG"
  reply: |-
    I'm sorry, but I can't browse the web to research Aaretal Energie AG. If you provide the web (W) lines, I'll be happy to extract the facts and the contact person.
  meant: null
- task: select
  company: "Aaretal Energie AG"
  reply: |-
    Here is today's briefing:

    ```json
    {
      "jobs": [
        {
          "job": "f956f5",
          "verdict": "letter",
          "why": "Best score; forecasting leadership and grid data fit."
        },
        {
          "job": "be832f",
          "verdict": "hint",
          "why": "You applied for this role on 2026-11-16."
        },
        {
          "job": "bd3236",
          "verdict": "skipped",
          "why": "Workload is fixed at 30 %."
        },
        {
          "job": "94440c",
          "verdict": "letter",
          "why": "Forecasts and shift planning match closely."
        },
        {
          "job": "9db4ef",
          "verdict": "skipped",
          "why": "Needs a PhD and vision research."
        },
        {
          "job": "f8db8d",
          "verdict": "hint",
          "why": "Earlier application there, role and date unknown."
        }
      ],
      "briefing": "Today's best job is Leiter:in Data Science at Aaretal Energie in Bern, followed by Machine Learning Lead at Nordlys Health. Helvetra and Bergland Bahnen also fit, but you have applied to both before."
    }
    ```
  meant: |-
    {"jobs":[{"job":"f956f5","verdict":"letter","why":"Best score; forecasting leadership and grid data fit."},{"job":"be832f","verdict":"hint","why":"You applied for this role on 2026-11-16."},{"job":"bd3236","verdict":"skipped","why":"Workload is fixed at 30 %."},{"job":"94440c","verdict":"letter","why":"Forecasts and shift planning match closely."},{"job":"9db4ef","verdict":"skipped","why":"Needs a PhD and vision research."},{"job":"f8db8d","verdict":"hint","why":"Earlier application there, role and date unknown."}],"briefing":"Today's best job is Leiter:in Data Science at Aaretal Energie in Bern, followed by Machine Learning Lead at Nordlys Health. Helvetra and Bergland Bahnen also fit, but you have applied to both before."}
- task: select
  company: "Aaretal Energie AG"
  reply: |-
    {"jobs":[{"job":"f956f5","verdict":"letter","why":"Best score; forecasting leadership and grid data fit."},{"job":"be832f","verdict":"hint","why":"You applied for this role on 2026-11-16."},{"job":"bd3236","verdict":"skipped","why":"Workload is fixed at 30 %."},{"job":"94440c","verdict":"letter","why":"Forecasts and shift planning match closely."},{"job":"9db4ef","verdict":"skipped","why":"Needs a PhD and vision research."},{"job":"f8db8d","verdict":"hint","why":"Earlier application there, role and date unknown."}]},"briefing":"Today's best job is Leiter:in Data Science at Aaretal Energie in Bern, followed by Machine Learning Lead at Nordlys Health. Helvetra and Bergland Bahnen also fit, but you have applied to both before."}
  meant: |-
    {"jobs":[{"job":"f956f5","verdict":"letter","why":"Best score; forecasting leadership and grid data fit."},{"job":"be832f","verdict":"hint","why":"You applied for this role on 2026-11-16."},{"job":"bd3236","verdict":"skipped","why":"Workload is fixed at 30 %."},{"job":"94440c","verdict":"letter","why":"Forecasts and shift planning match closely."},{"job":"9db4ef","verdict":"skipped","why":"Needs a PhD and vision research."},{"job":"f8db8d","verdict":"hint","why":"Earlier application there, role and date unknown."}],"briefing":"Today's best job is Leiter:in Data Science at Aaretal Energie in Bern, followed by Machine Learning Lead at Nordlys Health. Helvetra and Bergland Bahnen also fit, but you have applied to both before."}
- task: select
  company: "Aaretal Energie AG"
  reply: |-
    {"jobs":[{"job":"f956f5","verdict":"letter","why":"Best score; forecasting leadership and grid data fit."},{"job":"be832f","verdict":"hint","why":"You applied for this role on 2026-11-16."},{"job":"bd3236","verdict":"skipped","why":"Workload is fixed at 30 %."},{"job":"94440c","verdict":"letter","why":"Forecasts and shift planning match closely."},{"job":"9db4ef","verdict":"skipped","why":"Needs a PhD and vision research."},{"job":"f8db8d","verdict":"hint","why":"Earlier application there, role and date unknown."}]}

    Briefing: Today's best job is Leiter:in Data Science at Aaretal Energie in Bern, followed by Machine Learning Lead at Nordlys Health. Helvetra and Bergland Bahnen also fit, but you have applied to both before.
  meant: |-
    {"jobs":[{"job":"f956f5","verdict":"letter","why":"Best score; forecasting leadership and grid data fit."},{"job":"be832f","verdict":"hint","why":"You applied for this role on 2026-11-16."},{"job":"bd3236","verdict":"skipped","why":"Workload is fixed at 30 %."},{"job":"94440c","verdict":"letter","why":"Forecasts and shift planning match closely."},{"job":"9db4ef","verdict":"skipped","why":"Needs a PhD and vision research."},{"job":"f8db8d","verdict":"hint","why":"Earlier application there, role and date unknown."}],"briefing":"Today's best job is Leiter:in Data Science at Aaretal Energie in Bern, followed by Machine Learning Lead at Nordlys Health. Helvetra and Bergland Bahnen also fit, but you have applied to both before."}
- task: select
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {
      "jobs": [
        {
          "job": "f956f5",
          "verdict": "letter",
          "why": "Best score; forecasting leadership and grid data fit."
        },
        {
          "job": "be832f",
          "verdict": "hint",
          "why": "You applied for this role on 2026-11-16."
        },
        {
          "job": "bd3236",
          "verdict": "skipped",
          "why": "Workload is fixed at 30 %."
        },
        {
          "job": "94440c",
          "verdict": "letter",
          "why": "Forecasts and shift planning match closely."
        },
        {
          "job": "9db4ef",
          "verdict": "skipped",
          "why": "Needs a PhD and vision research."
        },
        {
          "job": "f8db8d",
          "verdict": "hint",
          "why": "Earlier application there, role and date unknown."
        }
      ]
    }
    ```
  meant: null
- task: write
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {
      "paragraphs": [
        "Solaranlagen, Wärmepumpen und Ladestationen machen die Last in Ihrem Netz von Jahr zu Jahr schwerer planbar [R2]. Bis 2029 rüsten Sie alle Anschlüsse mit Smart Metern aus und wollen die Daten für Betrieb und Beschaffung nutzen [R3]. Diese Aufgabe spricht mich an. Ich mag Probleme mit einer handfesten Seite, mit Zählern und den Menschen, die damit arbeiten [C5].",
        "Bei den Stadtwerken Seeblick habe ich Lastprognosen für den Folgetag gebaut, die der Handel jeden Morgen nutzte [C25, C26]. Dort habe ich auch die Daten aus einem Pilotversuch mit Smart Metern in 3'000 Haushalten ausgewertet [C27]. Die Ergebnisse habe ich dem Gemeinderat berichtet [C27]. An diese Arbeit möchte ich bei Ihnen gerne anknüpfen.",
        "Eine Prognose nützt erst, wenn sie im Alltag ankommt. Bei der Aarewerk Logistik AG leitete ich die Arbeit an einer Prognose der Paketmengen für 46 Depots [C7, C10]. Sie senkte den Prognosefehler um 23 Prozent [C10]. Darauf aufbauend führte ich mit den Depotleitungen und der Personalkommission eine Schichtplanung ein [C11]. Die Überstunden sanken im ersten Jahr um 17 Prozent [C11]. So eng möchte ich auch mit Ihrer Leitstelle arbeiten.",
        "Sie bauen in Bern ein eigenes Team auf [R4]. Bei Aarewerk habe ich das Team für Data Science von zwei auf neun Personen ausgebaut und geführt [C7, C8]. In den letzten drei Jahren sind alle Mitglieder geblieben [C8]. Diese Erfahrung möchte ich einbringen, damit auch Ihr Team gut wachsen kann.",
        "Mehr über mich finden Sie auf lena-vogt.example.org. Gerne bespreche ich mit Ihnen, welche Prognose Ihnen heute am meisten fehlt und womit das Team im ersten Jahr beginnen sollte."
      ]
    }
    ```
  meant: |-
    {"paragraphs":["Solaranlagen, Wärmepumpen und Ladestationen machen die Last in Ihrem Netz von Jahr zu Jahr schwerer planbar [R2]. Bis 2029 rüsten Sie alle Anschlüsse mit Smart Metern aus und wollen die Daten für Betrieb und Beschaffung nutzen [R3]. Diese Aufgabe spricht mich an. Ich mag Probleme mit einer handfesten Seite, mit Zählern und den Menschen, die damit arbeiten [C5].","Bei den Stadtwerken Seeblick habe ich Lastprognosen für den Folgetag gebaut, die der Handel jeden Morgen nutzte [C25, C26]. Dort habe ich auch die Daten aus einem Pilotversuch mit Smart Metern in 3'000 Haushalten ausgewertet [C27]. Die Ergebnisse habe ich dem Gemeinderat berichtet [C27]. An diese Arbeit möchte ich bei Ihnen gerne anknüpfen.","Eine Prognose nützt erst, wenn sie im Alltag ankommt. Bei der Aarewerk Logistik AG leitete ich die Arbeit an einer Prognose der Paketmengen für 46 Depots [C7, C10]. Sie senkte den Prognosefehler um 23 Prozent [C10]. Darauf aufbauend führte ich mit den Depotleitungen und der Personalkommission eine Schichtplanung ein [C11]. Die Überstunden sanken im ersten Jahr um 17 Prozent [C11]. So eng möchte ich auch mit Ihrer Leitstelle arbeiten.","Sie bauen in Bern ein eigenes Team auf [R4]. Bei Aarewerk habe ich das Team für Data Science von zwei auf neun Personen ausgebaut und geführt [C7, C8]. In den letzten drei Jahren sind alle Mitglieder geblieben [C8]. Diese Erfahrung möchte ich einbringen, damit auch Ihr Team gut wachsen kann.","Mehr über mich finden Sie auf lena-vogt.example.org. Gerne bespreche ich mit Ihnen, welche Prognose Ihnen heute am meisten fehlt und womit das Team im ersten Jahr beginnen sollte."]}
- task: write
  company: "Nordlys Health AG"
  reply: |-
    Ward managers need to know how many patients to expect, so that beds and nurses are there when needed [R2]. Your software is used in 35 hospitals, and next year you will launch a shift planner that builds on your forecasts [R1, R3]. That step from a forecast to a roster matters to me. It is where numbers start to shape people's working days.

    You ask about a model I am proud of [A39]. At Aarewerk Logistik I led the work on a parcel volume forecast for 46 depots, which cut the forecast error by 23 % [C7, C10]. I then introduced shift planning based on it, together with the depot managers and the staff council [C11]. Overtime fell by 17 % in the first year [C11]. I would like to shape your planner with the nurses in the same way.

    You also want to take this work from promising to dependable [A4]. At Aarewerk I set up a release process for models with MLflow, automated tests and drift alerts [C13]. Earlier, at Marktfrisch, I wrote the monitoring that tells shop managers when a forecast should not be trusted [C18, C22]. I think a ward manager deserves the same warning.

    Such work needs a steady team. At Aarewerk I built the data science team from 2 to 9 people and led it [C7, C8]. I hired and coached, and kept every member through the last three years [C8]. I also keep writing code myself [C4]. I would bring that care to your team of six [A6].

    You can find more about my work at lena-vogt.example.org. I would be glad to talk about where the shift planner stands today, and what the first wards will need in order to trust it.
  meant: |-
    {"paragraphs":["Ward managers need to know how many patients to expect, so that beds and nurses are there when needed [R2]. Your software is used in 35 hospitals, and next year you will launch a shift planner that builds on your forecasts [R1, R3]. That step from a forecast to a roster matters to me. It is where numbers start to shape people's working days.","You ask about a model I am proud of [A39]. At Aarewerk Logistik I led the work on a parcel volume forecast for 46 depots, which cut the forecast error by 23 % [C7, C10]. I then introduced shift planning based on it, together with the depot managers and the staff council [C11]. Overtime fell by 17 % in the first year [C11]. I would like to shape your planner with the nurses in the same way.","You also want to take this work from promising to dependable [A4]. At Aarewerk I set up a release process for models with MLflow, automated tests and drift alerts [C13]. Earlier, at Marktfrisch, I wrote the monitoring that tells shop managers when a forecast should not be trusted [C18, C22]. I think a ward manager deserves the same warning.","Such work needs a steady team. At Aarewerk I built the data science team from 2 to 9 people and led it [C7, C8]. I hired and coached, and kept every member through the last three years [C8]. I also keep writing code myself [C4]. I would bring that care to your team of six [A6].","You can find more about my work at lena-vogt.example.org. I would be glad to talk about where the shift planner stands today, and what the first wards will need in order to trust it."]}
- task: write
  company: "Nordlys Health AG"
  reply: |-
    {"paragraphs":["Ward managers need to know how many patients to expect, so that beds and nurses are there when needed [R2]. Your software is used in 35 hospitals, and next year you will launch a shift planner that builds on your forecasts [R1, R3]. That step from a forecast to a roster matters to me. It is where numbers start to shape people's working days.",

    "You ask about a model I am proud of [A39]. At Aarewerk Logistik I led the work on a parcel volume forecast for 46 depots, which cut the forecast error by 23 % [C7, C10]. I then introduced shift planning based on it, together with the depot managers and the staff council [C11]. Overtime fell by 17 % in the first year [C11]. I would like to shape your planner with the nurses in the same way.",

    "You also want to take this work from promising to dependable [A4]. At Aarewerk I set up a release process for models with MLflow, automated tests and drift alerts [C13]. Earlier, at Marktfrisch, I wrote the monitoring that tells shop managers when a forecast should not be trusted [C18, C22]. I think a ward manager deserves the same warning.",

    "Such work needs a steady team. At Aarewerk I built the data science team from 2 to 9 people and led it [C7, C8]. I hired and coached, and kept every member through the last three years [C8]. I also keep writing code myself [C4]. I would bring that care to your team of six [A6].",

    "You can find more about my work at lena-vogt.example.org. I would be glad to talk about where the shift planner stands today, and what the first wards will need in order to trust it."}
  meant: |-
    {"paragraphs":["Ward managers need to know how many patients to expect, so that beds and nurses are there when needed [R2]. Your software is used in 35 hospitals, and next year you will launch a shift planner that builds on your forecasts [R1, R3]. That step from a forecast to a roster matters to me. It is where numbers start to shape people's working days.","You ask about a model I am proud of [A39]. At Aarewerk Logistik I led the work on a parcel volume forecast for 46 depots, which cut the forecast error by 23 % [C7, C10]. I then introduced shift planning based on it, together with the depot managers and the staff council [C11]. Overtime fell by 17 % in the first year [C11]. I would like to shape your planner with the nurses in the same way.","You also want to take this work from promising to dependable [A4]. At Aarewerk I set up a release process for models with MLflow, automated tests and drift alerts [C13]. Earlier, at Marktfrisch, I wrote the monitoring that tells shop managers when a forecast should not be trusted [C18, C22]. I think a ward manager deserves the same warning.","Such work needs a steady team. At Aarewerk I built the data science team from 2 to 9 people and led it [C7, C8]. I hired and coached, and kept every member through the last three years [C8]. I also keep writing code myself [C4]. I would bring that care to your team of six [A6].","You can find more about my work at lena-vogt.example.org. I would be glad to talk about where the shift planner stands today, and what the first wards will need in order to trust it."]}
- task: write
  company: "Aaretal Energie AG"
  reply: |-
    {"paragraphs":["Solaranlagen, Wärmepumpen und Ladestationen machen die Last in Ihrem Netz von Jahr zu Jahr schwerer planbar [R2]. Bis 2029 rüsten Sie alle Anschlüsse mit Smart Metern aus und wollen die Daten für Betrieb und Beschaffung nutzen [R3]. Diese Aufgabe spricht mich an. Ich mag Probleme mit einer handfesten Seite, mit Zählern und den Menschen, die damit arbeiten [C5].","Bei den Stadtwerken Seeblick habe ich Lastprognosen für den Folgetag gebaut, die der Handel jeden Morgen nutzte [C25, C26]. Dort habe ich auch die Daten aus einem Pilotversuch mit Smart Metern in 3'000 Haushalten ausgewertet [C27]. Die Ergebnisse habe ich dem Gemeinderat berichtet [C27]. An diese Arbeit möchte ich bei Ihnen gerne anknüpfen.","Eine Prognose nützt erst, wenn sie im Alltag ankommt. Bei der Aarewerk Logistik AG leitete ich die Arbeit an einer Prognose der Paketmengen für 46 Depots [C7, C10]. Sie senkte den Prognosefehler um 23 Prozent [C10]. Darauf aufbauend führte ich mit den Depot
  meant: null
- task: review
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "verdicts": {
        "1": "ok",
        "2": "ok",
        "3": "ok",
        "4": "ok",
        "5": "ok",
        "6": "ok",
        "7": "ok",
        "8": "ok",
        "9": "ok",
        "10": "ok",
        "11": "ok",
        "12": "false",
        "13": "ok",
        "14": "ok",
        "15": "ok",
        "16": "ok",
        "17": "ok",
        "18": "ok",
        "19": "ok"
      },
      "findings": [
        {
          "sentence": 12,
          "kind": "fact",
          "why": "Your CV says you took part in the working group, not that you led it.",
          "ask": "Did you lead the working group on the revised Swiss data protection act?"
        }
      ]
    }
    ```
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"},"findings":[]}
    ```
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"},"findings":[]}
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    {"verdicts": {"1": "ok", "2": "ok", "3": "ok", "4": "ok", "5": "ok", "6": "ok", "7": "ok", "8": "ok", "9": "ok", "10": "ok", "11": "ok", "12": "ok", "13": "ok", "14": "ok", "15": "ok", "16": "ok", "17": "ok", "18": "ok", "19": "ok", "20": "ok", "21": "ok", "22": "ok", "23": "ok"}, "findings": []}

    All 23 sentences are supported by the sources or are wishes and opinions. The doubts on sentences 6, 9, 16 and 17 concern fair translations.
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"},"findings":[]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    I checked each sentence against its sources.

    - Sentence 9: the CV itself says "12 models run on it today" [C13], so it is ok.
    - Sentence 12: the CV says "Took part in", not "led" [C14], so it is false.
    - Sentence 17: this describes the employer [R1], so it is ok.

    Final answer:

    ```json
    {"verdicts": {"1": "ok", "2": "ok", "3": "ok", "4": "ok", "5": "ok", "6": "ok", "7": "ok", "8": "ok", "9": "ok", "10": "ok", "11": "ok", "12": "false", "13": "ok", "14": "ok", "15": "ok", "16": "ok", "17": "ok", "18": "ok", "19": "ok"}, "findings": [{"sentence": 12, "kind": "fact", "why": "Your CV says you took part in the working group, not that you led it.", "ask": "Did you lead the working group on the revised Swiss data protection act?"}]}
    ```
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    <think>
    Sentence 9 is backed by C13. Sentence 12 says "led" but C14 says "took part", so false. Sentence 17 is about the employer. The rest are supported or opinions. So verdicts are {"1":"ok", ..., "12":"false", ...} with one finding.
    </think>
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    {"verdicts":{1:"ok",2:"ok",3:"ok",4:"ok",5:"ok",6:"ok",7:"ok",8:"ok",9:"ok",10:"ok",11:"ok",12:"ok",13:"ok",14:"ok",15:"ok",16:"ok",17:"ok",18:"ok",19:"ok",20:"ok",21:"ok",22:"ok",23:"ok"},"findings":[]}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"},"findings":[]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts": {"1": "ok", "2": "ok", "3": "ok", "4": "ok", "5": "ok", "6": "ok", "7": "ok", "8": "ok", "9": "ok", "10": "ok", "11": "ok", "12": false, "13": "ok", "14": "ok", "15": "ok", "16": "ok", "17": "ok", "18": "ok", "19": "ok"}, "findings": [{"sentence": 12, "kind": "fact", "why": "Your CV says you took part in the working group, not that you led it.", "ask": "Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":"12","kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts": {"1": "ok", "2": "ok", "3": "ok", "4": "ok", "5": "ok", "6": "ok", "7": "ok", "8": "ok", "9": "ok", "10": "ok", "11": "ok", "12": "false", "13": "ok", "14": "ok", "15": "ok", "16": "ok", "17": "ok", "18": "ok", "19": "ok"}, "findings": [{"sentence": 12, "kind": "fact", "why": "Your CV says "took part in", not "led".", "ask": "Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says \"took part in\", not \"led\".","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"}}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"},"findings":[]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    <output task="review" job="94440c">
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
    </output>
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {"verdicts": [{"sentence": 1, "verdict": "ok"}, {"sentence": 2, "verdict": "ok"}, {"sentence": 3, "verdict": "ok"}, {"sentence": 4, "verdict": "ok"}, {"sentence": 5, "verdict": "ok"}, {"sentence": 6, "verdict": "ok"}, {"sentence": 7, "verdict": "ok"}, {"sentence": 8, "verdict": "ok"}, {"sentence": 9, "verdict": "ok"}, {"sentence": 10, "verdict": "ok"}, {"sentence": 11, "verdict": "ok"}, {"sentence": 12, "verdict": "false"}, {"sentence": 13, "verdict": "ok"}, {"sentence": 14, "verdict": "ok"}, {"sentence": 15, "verdict": "ok"}, {"sentence": 16, "verdict": "ok"}, {"sentence": 17, "verdict": "ok"}, {"sentence": 18, "verdict": "ok"}, {"sentence": 19, "verdict": "ok"}], "findings": [{"sentence": 12, "kind": "fact", "why": "Your CV says you took part in the working group, not that you led it.", "ask": "Did you lead the working group on the revised Swiss data protection act?"}]}
    ```
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"false","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    Thought: I now can give a great answer
    Final Answer: {"verdicts": {"1": "ok", "2": "ok", "3": "ok", "4": "ok", "5": "ok", "6": "ok", "7": "ok", "8": "ok", "9": "ok", "10": "ok", "11": "ok", "12": "ok", "13": "ok", "14": "ok", "15": "ok", "16": "ok", "17": "ok", "18": "ok", "19": "ok", "20": "ok", "21": "ok", "22": "ok", "23": "ok"}, "findings": []}
  meant: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok","20":"ok","21":"ok","22":"ok","23":"ok"},"findings":[]}
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    ```json
    {
      "verdicts": {
        "1": "ok",
        "2": "ok",
        "3": "ok",
        "4": "ok",
        "5": "ok",
        "6": "ok",
        "7": "ok",
        "8": "ok",
        "9": "ok",
        "10": "ok",
        "11": "ok",
        "12": "ok",
        "13": "ok",
        "14": "ok",
        "15": "ok",
        "16": "ok",
        "17
  meant: null
- task: review
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts":{"1":"ok","2":"ok","3":"ok","4":"ok","5":"ok","6":"ok","7":"ok","8":"ok","9":"ok","10":"ok","11":"ok","12":"ok","13":"ok","14":"ok","15":"ok","16":"ok","17":"ok","18":"ok","19":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: null
- task: review
  company: "Aaretal Energie AG"
  reply: |-
    {"verdicts":{"6":"ok","9":"ok","16":"ok","17":"ok"},"findings":[]}
  meant: null
- task: review
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts":{"key":"false"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: null
- task: revise
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "replacements": [
        {
          "sentence": 12,
          "text": "I also took part in the company's working group on the revised Swiss data protection act. [C14]"
        }
      ]
    }
    ```
  meant: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working group on the revised Swiss data protection act. [C14]"}]}
- task: revise
  company: "Nordlys Health AG"
  reply: |-
    Here is the corrected sentence:

    {"replacements": [{"sentence": 12, "text": "I also took part in the company's working group on the revised Swiss data protection act. [C14]"}]}

    I changed "led" to "took part in" to match the CV [C14].
  meant: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working group on the revised Swiss data protection act. [C14]"}]}
- task: revise
  company: "Nordlys Health AG"
  reply: |-
    {"sentence": 12, "text": "I also took part in the company's working group on the revised Swiss data protection act. [C14]"}
  meant: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working group on the revised Swiss data protection act. [C14]"}]}
- task: revise
  company: "Nordlys Health AG"
  reply: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working group on the revised Swiss data protection act." [C14]}]}
  meant: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working group on the revised Swiss data protection act. [C14]"}]}
- task: revise
  company: "Nordlys Health AG"
  reply: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company\'s working group on the revised Swiss data protection act. [C14]"}]}
  meant: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working group on the revised Swiss data protection act. [C14]"}]}
- task: revise
  company: "Nordlys Health AG"
  reply: |-
    {"replacements":[{"sentence":12,"text":"I also took part in the company's working
  meant: null
- task: recheck
  company: "Nordlys Health AG"
  reply: |-
    ```json
    {
      "verdicts": {
        "12": "ok"
      },
      "findings": []
    }
    ```
  meant: |-
    {"verdicts":{"12":"ok"},"findings":[]}
- task: recheck
  company: "Nordlys Health AG"
  reply: |-
    The new sentence matches C14, which says "Took part in".

    {"verdicts": {"12": "ok"}, "findings": []}
  meant: |-
    {"verdicts":{"12":"ok"},"findings":[]}
- task: recheck
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts":{12:"ok"},"findings":[]}
  meant: |-
    {"verdicts":{"12":"ok"},"findings":[]}
- task: recheck
  company: "Nordlys Health AG"
  reply: |-
    <output task="recheck" job="94440c">
    {"verdicts":{"12":"ok"},"findings":[]}
    </output>
  meant: |-
    {"verdicts":{"12":"ok"},"findings":[]}
- task: recheck
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts": {"12": "ok"}, "findings": []}

    A true letter has no findings, so the final answer is:

    ```json
    {"verdicts":{"12":"ok"},"findings":[]}
    ```
  meant: |-
    {"verdicts":{"12":"ok"},"findings":[]}
- task: recheck
  company: "Nordlys Health AG"
  reply: |-
    {"verdicts":{"12":"ok"},"findings":[{"sentence":12,"kind":"fact","why":"Your CV says you took part in the working group, not that you led it.","ask":"Did you lead the working group on the revised Swiss data protection act?"}]}
  meant: null
