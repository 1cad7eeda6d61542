from typing import Annotated

from apis.markers import Identity, Reference

ClusterName = Annotated[str | None, Identity, Reference("eks/Cluster")]
CLUSTER_COLUMN = {"CLUSTER": ".spec.forProvider.clusterName"}
