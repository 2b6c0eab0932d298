"""The last stage of a build, which works on HTML: term links, tables, the search index and the offline list."""

from d6srd.site.postprocess.bodies import Finisher
from d6srd.site.postprocess.offline import write_service_worker
from d6srd.site.postprocess.search import write_search_index

__all__ = ["Finisher", "write_search_index", "write_service_worker"]
