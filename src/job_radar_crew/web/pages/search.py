"""All jobs, with search and filters."""

from typing import Annotated, get_args
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Response

from job_radar_crew.models import Status, Verdict
from job_radar_crew.store.runs import last_was_recorded
from job_radar_crew.store.views.search import PAGE, Search, find
from job_radar_crew.web.visit import Here

router = APIRouter()


@router.get("/jobs")
def show(here: Here, search: Annotated[Search, Query()]) -> Response:
    found = find(here.radar.db, search)
    filters = search.model_dump(exclude={"page"}, exclude_defaults=True)
    return here.page(
        "search.html",
        search=search,
        filters=filters,
        found=found,
        recorded=last_was_recorded(here.radar.db),
        statuses=get_args(Status),
        verdicts=get_args(Verdict),
        previous=search.page > 1 and urlencode(filters | {"page": search.page - 1}),
        following=search.page * PAGE < found.total and urlencode(filters | {"page": search.page + 1}),
    )
