id: google-maps-cablate
name: Google Maps (cablate)
source: tools/list of npm package @cablate/mcp-google-map 0.0.63
checked: "2026-12-31"
checked_version: "0.0.63"
match:
  npm: ["@cablate/mcp-google-map"]
  commands: [mcp-google-map]
tools:
  maps_search_nearby: read
  maps_place_details: read
  maps_geocode: read
  maps_reverse_geocode: read
  maps_distance_matrix: read
  maps_directions: read
  maps_elevation: read
  maps_search_places: read
  maps_timezone: read
  maps_weather: read
  maps_explore_area: read
  maps_plan_route: read
  maps_compare_places: read
  maps_air_quality: read
  maps_static_map: read
  maps_batch_geocode: read
  maps_search_along_route: read
  maps_local_rank_tracker: read
