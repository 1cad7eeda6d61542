"""moto has the job definitions. It ignores most updates of the rest, has no states, and runs jobs in Docker."""

import copy
import uuid

from provider_aws.runtime.documents import merged
from tests.harness.service import Service, refusal

_ADDRESSES = ("computeEnvironment", "jobQueue")


def _find(resources, name):
    if (found := resources.get(name.rpartition("/")[2])) is None:
        raise refusal("ClientException", f"{name} does not exist")
    return found


def _describe(resources, names):
    """A change lasts for one read."""
    wanted = [name.rpartition("/")[2] for name in names or resources]
    shown = {name: copy.deepcopy(resources[name]) for name in wanted if name in resources}
    for name, each in shown.items():
        if each["status"] == "DELETING":
            del resources[name]
        else:
            resources[name]["status"] = "VALID"
    return list(shown.values())


def _idle(resources, name):
    if (found := _find(resources, name))["status"] != "VALID":
        raise refusal("ClientException", f"{name} is {found['status']}")
    return found


def _update(resources, name, call):
    found = _idle(resources, name)
    changes = {member: value for member, value in call.params.items() if member not in _ADDRESSES}
    found.update(merged(found, changes), status="UPDATING")


def _delete(resources, name):
    if (found := _idle(resources, name))["state"] != "DISABLED":
        raise refusal("ClientException", f"{name} must be disabled first")
    found["status"] = "DELETING"


class Batch(Service):
    def start(self):
        self.environments, self.queues, self.jobs, self.nodes = {}, {}, {}, {}

    def _arn(self, resource):
        return f"arn:aws:batch:{self.region}:{self.account}:{resource}"

    def _create(self, resources, call, subject, path):
        if (name := call[f"{subject}Name"]) in resources:
            raise refusal("ClientException", "Object already exists")
        reply = {f"{subject}Name": name, f"{subject}Arn": self._arn(f"{path}/{name}")}
        resources[name] = {"state": "ENABLED", "status": "CREATING", "tags": {}} | copy.deepcopy(call.params) | reply
        return reply

    def create_compute_environment(self, call):
        return self._create(self.environments, call, "computeEnvironment", "compute-environment")

    def describe_compute_environments(self, call):
        return {"computeEnvironments": _describe(self.environments, call.get("computeEnvironments"))}

    def update_compute_environment(self, call):
        _update(self.environments, call["computeEnvironment"], call)

    def delete_compute_environment(self, call):
        _delete(self.environments, call["computeEnvironment"])

    def create_job_queue(self, call):
        for each in call["computeEnvironmentOrder"]:
            _idle(self.environments, each["computeEnvironment"])
        return self._create(self.queues, call, "jobQueue", "job-queue")

    def describe_job_queues(self, call):
        return {"jobQueues": _describe(self.queues, call.get("jobQueues"))}

    def update_job_queue(self, call):
        _update(self.queues, call["jobQueue"], call)

    def delete_job_queue(self, call):
        _delete(self.queues, call["jobQueue"])

    def register_job_definition(self, call):
        reply = call.forward()
        if "nodeProperties" in call.params:  # moto does not report them.
            self.nodes[reply["jobDefinitionArn"]] = copy.deepcopy(call["nodeProperties"])
        return reply

    def describe_job_definitions(self, call):
        reply = call.forward()
        for each in reply["jobDefinitions"]:
            if nodes := self.nodes.get(each["jobDefinitionArn"]):
                each["nodeProperties"] = copy.deepcopy(nodes)
        return reply

    def submit_job(self, call):
        job_id = str(uuid.uuid4())
        reply = {"jobId": job_id, "jobName": call["jobName"], "jobArn": self._arn(f"job/{job_id}")}
        self.jobs[job_id] = reply | {
            "status": "RUNNING",
            "jobQueue": self._arn(f"job-queue/{call['jobQueue']}"),
            "jobDefinition": self._arn(f"job-definition/{call['jobDefinition']}:1"),
            "container": call.get("containerOverrides", {}),
            "timeout": call.get("timeout", {}),
            "tags": dict(call.get("tags", {})),
        }
        return reply

    def describe_jobs(self, call):
        return {"jobs": [self.jobs[each] for each in call["jobs"] if each in self.jobs]}

    def list_jobs(self, call):
        [only] = call["filters"]
        jobs = [job for job in self.jobs.values() if job["jobQueue"].endswith(f"/{call['jobQueue']}")]
        jobs = [job for job in jobs if only["name"] != "JOB_NAME" or job["jobName"] in only["values"]]
        return {"jobSummaryList": [{name: job[name] for name in ("jobId", "jobName", "status")} for job in jobs]}

    def terminate_job(self, call):
        _find(self.jobs, call["jobId"]).update(status="FAILED", statusReason=call["reason"], isTerminated=True)

    def _tags(self, arn):
        """None for what moto has."""
        scripted = {"compute-environment": self.environments, "job-queue": self.queues, "job": self.jobs}
        resources = scripted.get(arn.split(":")[5].partition("/")[0])
        return None if resources is None else _find(resources, arn)["tags"]

    def tag_resource(self, call):
        if (tags := self._tags(call["resourceArn"])) is None:
            call.forward()
        else:
            tags.update(call["tags"])

    def untag_resource(self, call):
        if (tags := self._tags(call["resourceArn"])) is None:
            call.forward()
        else:
            for key in call["tagKeys"]:
                tags.pop(key, None)


SERVICE = Batch
